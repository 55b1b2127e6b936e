//! The name of every rule, and how far its source vouches for it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::BookName;

/// Where a statement of the rules comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// The source says so.
    Printed,
    /// The source implies it, or allows several readings and this is ours.
    Reading,
    /// The source is lost or silent, and we supply it.
    House,
}

macro_rules! rules {
    ($($rule:ident $name:literal $origin:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema)]
        pub enum Rule {
            $(#[serde(rename = $name)] $rule,)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$rule => $name,)*
                }
            }

            /// The origin of the rule as a whole. A roll or a modifier carries its own.
            pub fn origin(self) -> Origin {
                match self {
                    $(Self::$rule => Origin::$origin,)*
                }
            }
        }
    };
}

rules! {
    TableMeasure "table.measure" House,
    TableTerrain "table.terrain" Printed,
    CycleTogether "cycle.together" Printed,
    CycleTime "cycle.time" Reading,
    CycleOrders "cycle.orders" House,
    CycleContact "cycle.contact" House,
    CycleLot "cycle.lot" Printed,
    CycleDice "cycle.dice" Printed,
    SightMutual "sight.mutual" House,
    SightHeight "sight.height" Printed,
    SightDeadGround "sight.dead-ground" Printed,
    SightTroops "sight.troops" Printed,
    MarkerDummy "marker.dummy" Printed,
    MarkerAlike "marker.alike" Reading,
    MarkerLife "marker.life" House,
    MarkerFog "marker.fog" House,
    BattleDeploy "battle.deploy" House,
    BattleEnd "battle.end" House,
    TroopsClass "troops.class" Printed,
    TroopsTypes "troops.types" Reading,
    MoveRates "move.rates" Reading,
    MoveManoeuvre "move.manoeuvre" Reading,
    MoveDisorder "move.disorder" Printed,
    ChargeHalves "charge.halves" Printed,
    ChargeApproach "charge.approach" Printed,
    ChargeExtra "charge.extra" Printed,
    ChargeShort "charge.short" Printed,
    ChargeEntry "charge.entry" Printed,
    ChargeDefensiveFire "charge.defensive-fire" Printed,
    ChargeVolley "charge.volley" Printed,
    FireZones "fire.zones" Printed,
    FireArc "fire.arc" Printed,
    FireHit "fire.hit" Printed,
    FireMovingTarget "fire.moving-target" Printed,
    FireLoss "fire.loss" Printed,
    FireDuration "fire.duration" Printed,
    GunsZones "guns.zones" Printed,
    GunsEffect "guns.effect" Printed,
    GunsLocation "guns.location" Printed,
    GunsEquipment "guns.equipment" Printed,
    GunsCanister "guns.canister" Printed,
    GunsWoods "guns.woods" Printed,
    GunsLastShot "guns.last-shot" Printed,
    GunsOverhead "guns.overhead" Printed,
    MeleeCombat "melee.combat" House,
    MeleeEvade "melee.evade" House,
    MoraleWaver "morale.waver" Printed,
    MoraleTest "morale.test" Printed,
    MoraleEffects "morale.effects" Printed,
    MoraleFlight "morale.flight" House,
    TerrainGoing "terrain.going" Printed,
    TerrainCover "terrain.cover" Printed,
    TerrainBuiltUp "terrain.built-up" Printed,
    GeneralChain "general.chain" Reading,
    GeneralRisk "general.risk" Printed,
    CommandOrders "command.orders" Printed,
    CommandInitiative "command.initiative" Printed,
    CommandDuel "command.duel" Printed,
    CommandMarch "command.march" Printed,
    CommandFlankMarch "command.flank-march" Printed,
    ScaleMan "scale.man" Printed,
    TroopsKinds "troops.kinds" Printed,
    NerveTest "nerve.test" Printed,
    MoveBreath "move.breath" Printed,
    MoveSpurt "move.spurt" Printed,
    MoveInertia "move.inertia" Printed,
    MoveTurn "move.turn" Printed,
    MoveGround "move.ground" Printed,
    MoveOrder "move.order" Printed,
    ShootVolley "shoot.volley" House,
    ShootWeather "shoot.weather" Printed,
    MeleePairing "melee.pairing" House,
    MeleeFirstStrike "melee.first-strike" Printed,
    MeleeCollision "melee.collision" Printed,
    MeleeDuel "melee.duel" Printed,
    MeleeHold "melee.hold" Printed,
    MeleeStriking "melee.striking" Printed,
    MeleeOutnumbered "melee.outnumbered" Printed,
    MeleeKnights "melee.knights" Printed,
    MeleeFate "melee.fate" Printed,
}

impl BookName {
    /// Its rules in their order, the common ones first, each with its origin in this book. Two
    /// names, `move.rates` and `morale.test`, stand for a different rule in each.
    pub fn rules(self) -> Vec<(Rule, Origin)> {
        use Rule::*;
        let between =
            |first, last| Rule::ALL.iter().copied().filter(move |it| (first..=last).contains(it));
        let own: Vec<_> = match self {
            Self::Napoleonic => between(TroopsClass, CommandFlankMarch).collect(),
            Self::Medieval => between(ScaleMan, NerveTest)
                .chain([MoveRates])
                .chain(between(MoveBreath, ShootWeather))
                .chain([TerrainCover, GunsZones, GunsEffect, GunsWoods])
                .chain(between(MeleePairing, MeleeFate))
                .chain([MoraleTest, MoraleFlight])
                .collect(),
        };
        let origin = |rule: Rule| match (self, rule) {
            (Self::Medieval, MoveRates) => Origin::Printed,
            // They are printed only for 1800.
            (Self::Medieval, TerrainCover | GunsZones | GunsEffect | GunsWoods) => Origin::House,
            _ => rule.origin(),
        };
        between(TableMeasure, BattleEnd).chain(own).map(|rule| (rule, origin(rule))).collect()
    }

    /// The rule of this book that deals with what another does.
    pub(crate) fn counterpart(self, rule: Rule) -> Rule {
        use Rule::*;
        match (self, rule) {
            (Self::Medieval, TroopsTypes | GeneralChain) => TroopsKinds,
            (Self::Medieval, MoveManoeuvre | TerrainGoing) => MoveGround,
            (Self::Medieval, MeleeCombat) => MeleePairing,
            (Self::Medieval, FireArc | FireZones | FireDuration | GunsEquipment) => ShootVolley,
            // It has weather only by the umpire's ruling.
            (Self::Napoleonic, ShootWeather) => CycleLot,
            _ => rule,
        }
    }
}
