//! The shape of `rulebooks/napoleonic.toml`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Class, Nation};
use crate::geometry::{Angle, Length, Size};
use crate::rulebook::{ByWeight, Modifiers, tables};
use crate::{Throw, Tick};

tables! {
    Tables { troops: Troops, r#move: Move, charge: Charge, fire: Fire, guns: Guns, melee: Melee, morale: Morale, general: General, command: CommandRules }

    Troops {
        courage: BTreeMap<Class, i8>,
        foot_base: Size,
        horse_base: Size,
        gun_base: Size,
        column_files: u8,
        march_column_files: u8,
    }

    Move {
        line: Rates,
        column: Rates,
        square: Rates,
        formed_cavalry: ByWeight<Rates>,
        open_cavalry: ByWeight<Rates>,
        foot_guns: Rates,
        horse_guns: Rates,
        guns_by_hand: Rates,
        general: Rates,
        road: Length,
        incline: Angle,
        form_pair: Tick,
        limber: Tick,
        face_about: Tick,
        reform: Reform,
    }
    Rates { ordinary: Length, fast: Option<Length> }
    Reform { fast_move: Tick, improper_charge: Tick, short_charge: Tick, melee: Tick, jostled: Tick }

    Charge {
        infantry: ChargeRow,
        proper: ByWeight<ChargeRow>,
        improper: ByWeight<ChargeRow>,
        arc: Angle,
        balk: Length,
        entry: Modifiers,
        volley: Modifiers,
    }
    ChargeRow { formed: Length, open: Length, run_in: Length, formed_extra: Throw, open_extra: Throw }

    Fire {
        musket: Zones,
        carbine: Zones,
        light_shot: Zones,
        light_canister: Zones,
        heavy_shot: Zones,
        heavy_canister: Zones,
        heavy_from: u8,
        formed_arc: Angle,
        open_arc: Angle,
        tires_after: u8,
        rests_for: u8,
        hit: Modifiers,
        guns: Modifiers,
        muskets: Modifiers,
        loss: ByTarget<LossRow>,
    }
    Zones { zone: Length, height: Option<Length> }
    LossRow { guns: [u8; 6], muskets: [u8; 6] }

    Guns {
        location: [Part; 6],
        equipment: Vec<Equipment>,
        canister: [[u8; 6]; 3],
        canister_for: u8,
        caissons: u8,
        overhead: ByTarget<[u8; 3]>,
    }
    Equipment { from: u8, shell: Vec<u8>, shot: Vec<u8> }

    Melee {
        beaten_by: u8,
        routed_by: u8,
        beaten_loses: u8,
        routed_loses: u8,
        caught_fleeing_loses: u8,
        modifiers: Modifiers,
    }

    Morale {
        needs: i8,
        general_within: Length,
        support_within: Length,
        alone_beyond: Length,
        flight_within: Length,
        same_way: Angle,
        modifiers: Modifiers,
    }

    General { news: Length, successor_after: u8, risk: Risk }
    Risk { unhorsed: u8, wounded: u8, leaves: u8, captured: u8, killed: u8 }

    CommandRules {
        post: Length,
        courier: Length,
        quick_nations: Vec<Nation>,
        quick_needs: u8,
        slow_needs: u8,
        loses_nerve: u8,
        march: Length,
        mounted_march: Length,
        march_stops_at: Length,
        flank_march_needs: u8,
        initiative: Modifiers,
        flank_march: Modifiers,
    }
}

/// `guns.location`: the part of a battery that a shot falls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Gunners,
    Team,
    Gun,
    Caisson,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByTarget<T> {
    pub formed_infantry: T,
    pub formed_cavalry: T,
    pub open_order: T,
}
