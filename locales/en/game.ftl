### The words of the game: the log of a cycle, the reasons for a refusal, and the names of things.
### The browser and the command line both read this file.
###
### Keys and arguments follow from the JSON, so a new event or reason needs no code.
###
###   { "event": "fell-short", ... }   event-fell-short
###   { "why": "out-of-range", ... }   reason-out-of-range
###   { "do": "face-about" }           action-face-about
###   any other word of a type         TYPE-WORD, such as factor-under-fire
###   a rule, such as fire.hit         rule-fire-hit (in rules.ftl), roll-fire-hit, verdict-fire-hit
###
### A book may put its own message in place of any other: BOOK-KEY is tried before KEY, where BOOK is
### the scenario's `rulebook`. So stage-fire is medieval-stage-fire in a medieval battle.
###
### A roll with a `purpose` tries roll-PURPOSE and verdict-PURPOSE before those of its rule. One that
### is `sure_on_six` has roll-needs-or-six in place of roll-needs. One with a `man` is event-rolled-by,
### or with a `foe` too, event-rolled-at.
###
### Each field of an event or a reason is an argument of the same name.
###
###   unit, target, other   the unit's name
###   man, foe              a man of `unit`, and one of `target`: his name if his retinue gives one,
###                         or else man-ROLE, or else man-number with his $number counted from 1
###   side, winner          the army's name
###   objective             its name
###   feature               its name, or else look-LOOK
###   marker                its number
###   bar                   the sentence of its reason
###   outcome               not itself an argument: its own fields are
###   causes                each as shock-WORD, joined by commas, as any list is
###   halves                also gives $figures, half as many
###   a number              rounded to a tenth
###   true, false, null     "true", "false", "none"
###   any other word        the word, to select on; FIELD_text is then the message FIELD-WORD
###
### `volley` and `clashed` each sum up the rolls, duels and falls that come straight after them.

## Events

# $roll is roll-RULE, and $terms the roll-* parts below that apply, joined by commas.
event-rolled = { $unit }, { $roll }: { $terms }.
event-rolled-by = { $unit }, { $man }, { $roll }: { $terms }.
event-rolled-at = { $unit }, { $man } against { $foe }, { $roll }: { $terms }.
event-moved = { $unit } moves.
event-formed =
    { $unit } { $formation ->
        [line] forms line
        [column] forms column
        [march-column] forms column of march
        [square] forms square
        [garrison] occupies the houses
        [open] spreads into open order
        [formed] formed up
        [crowd] broke ranks
        [scattered] lost all order
        [assembled] stood assembled
        [dismantled] stood dismantled
        [limbered] limbers up
       *[unlimbered] unlimbers
    }.
event-cut-short = { $unit } cannot carry out its order. { $bar }
event-arrived = { $unit } comes onto the field.
event-saved = { $unit } marches off the field to safety.
event-sighted =
    { $marker ->
        [none] { $unit } comes into sight.
       *[other] Marker { $marker } turns out to be { $unit }.
    }
event-hidden =
    { $marker ->
        [none] { $unit } passes out of sight.
       *[other] { $unit } passes out of sight, and is now marker { $marker }.
    }
event-marker-appeared = Something is there: marker { $marker }.
event-marker-moved = Marker { $marker } moves.
event-marker-split = Marker { $marker } splits into markers { $into }.
event-marker-left = Marker { $marker } leaves the field.
event-dummy-exposed = Marker { $marker } was a dummy, and is removed.
event-charged =
    { $unit } charges { $target }, with { $gap } cm to go{ $manner ->
        [improper] , already at speed
       *[proper] {""}
    }.
event-counter-charged = { $unit } charges to meet { $target }.
event-evaded = { $unit } falls back before { $other }.
event-balked = { $unit } will not close with { $target }, and halts.
event-fell-short = { $unit } falls { $gap } cm short of { $target }.
event-contact =
    { $unit } strikes { $target } in the { $aspect_text }{ $caught_changing ->
        [true] , in the middle of a manoeuvre
       *[false] {""}
    }.
event-fired =
    { $unit } fires{ $weapon ->
       *[musket] {""}
        [carbine] {" "}carbines
        [canister] {" "}canister
        [shot] {" "}round shot
        [shell] {" "}shell
        [bow] {" "}bows
        [crossbow] {" "}crossbows
        [handgun] {" "}handguns
    } at { $target }, zone { $zone }{ $spell ->
       *[whole] {""}
        [half] , for half the cycle
        [quarter] , too briefly to take a figure
    }.
event-could-not-fire = { $unit } cannot fire at { $target }. { $bar }
event-last-shot = { $unit } fires a last shot into the face of { $target }.
event-damaged =
    { $unit }: { $damage ->
       *[gun-silenced] the gun is nearly hit, and will not fire in the next cycle
        [gun-smashed] the gun is hit
        [team-bolted] the team bolts
        [team-killed] the team is killed
        [caisson-exploded] a caisson explodes
    }.
event-under-fire = { $unit } is under fire.
event-lost =
    { $unit } loses { $halves ->
        [1] half a figure
        [2] a figure
       *[other] { $figures } figures
    }; { $left } left.
event-destroyed =
    { $unit } { $fate ->
       *[no-figures-left] is destroyed
        [guns-taken] is overrun, and its guns are taken
        [gun-smashed] has lost its gun
        [gun-abandoned] abandons its gun, having no team
        [fled-the-table] flees the field
        [surrendered] has no way out, and surrenders
    }.
event-fought =
    { $result ->
       *[even] { $unit } and { $other } fight, and neither gives way.
        [beaten] { $unit } beats { $other } by { $margin }.
        [routed] { $unit } routs { $other } by { $margin }.
    }
event-repulsed = { $unit } is thrown back.
event-wavered = { $unit } wavers: { $causes }.
event-steadied = { $unit } steadies.
event-shattered = { $unit } has lost too many men ever to recover.
event-fled = { $unit } breaks and flees.
event-rallied = { $unit } rallies.
event-attached = { $unit } joins { $target }.
event-general-risked =
    { $unit } { $fate ->
       *[unhurt] is unhurt
        [unhorsed] is unhorsed, and out of action for a cycle
        [wounded] is wounded
        [leaves-the-field] leaves the field
        [captured] is captured
        [mortally-wounded] is mortally wounded
    }.
event-succeeded = A successor takes over from { $unit }.
event-order-sent = { $unit } sends { $target } an order: { $order_text }.
event-order-received = { $unit } receives an order: { $order_text }.
event-took-initiative = { $unit } changes his own order: { $order_text }.
event-duel = { $unit } loses his nerve. { $other } calls him a coward, and they fight a duel.
event-march-halted = The division of { $unit } cannot march on. { $bar }
event-march-resumed = The division of { $unit } resumes its march.
event-flank-march-noted = { $unit } sets off on a flank march, to arrive in cycle { $cycle } at the soonest.
event-objective-taken = Objective taken: { $objective } ({ $side }).
event-ended =
    { $winner ->
        [none] The battle is drawn, { $ending_text }.
       *[other] Victory: { $winner }, { $ending_text }.
    }

## The umpire's rulings
##
## $reason and $message are his own words.

event-ruled = The umpire rules: “{ $reason }”.
event-ruled-in-secret = The umpire has made a ruling out of sight.
event-placed = He moves { $unit }.
event-added = He adds { $unit } to the army: { $side }.
event-removed =
    { $counts ->
        [true] He takes { $unit } off, as lost.
       *[false] He takes { $unit } out of the battle.
    }
event-recounted =
    He gives { $unit } { $figures ->
        [one] one figure
       *[other] { $figures } figures
    }.
event-classed = He makes { $unit } class { $class }.
event-rated = He gives { $unit } a courage of { $courage }.
medieval-event-rated = He gives { $unit } a spirit of { $courage }.
event-marked =
    { $holds ->
        [true] He marks { $unit }: { $status_text }.
       *[false] He takes a mark off { $unit }: { $status_text }.
    }
event-revealed = He reveals something to one army: { $side }.
event-told = He tells one army, { $side }: “{ $message }”.
event-weather-changed =
    { $weather ->
        [rain] It begins to rain: crossbows shoot at −1, and handguns not at all.
        [mud] The ground turns to mud, which is rough going for horse.
        [fog] Fog comes down, and hides all that is far off.
       *[clear] The weather clears.
    }
napoleonic-event-weather-changed =
    { $weather ->
        [rain] It begins to rain: muskets and carbines do not fire.
        [mud] The ground turns to mud: off the roads, formed troops and guns go at half speed.
        [fog] Fog comes down, and hides all that is far off.
       *[clear] The weather clears.
    }
event-rewound =
    { $cycle ->
        [0] The battle goes back to deployment, with new dice.
       *[other] The battle goes back to cycle { $cycle }, with new dice.
    }
event-restored = The server was restored from a backup, and has drawn new dice.

## Events of the medieval book
##
## They are told in the past tense, which suits "Archers" as well as "Sir John's lance".

event-daunted = { $unit } lost nerve, and would neither advance nor keep ranks.
event-impetuous = { $unit } would not wait, and went for { $target }.
event-carried-on = { $unit } could not pull up, and rode on for { $distance } cm.
event-spurted = { $unit } put on a spurt.
event-winded = { $unit } ran out of breath.
event-preparing = { $unit } halted to prepare a crossing: { $feature }.
event-dismounted = { $unit } dismounted.
event-changed-weapon = { $unit } changed weapon: { $arms_text }.
event-changed-armour =
    { $unit } { $worn ->
        [true] put on armour
       *[false] took off armour
    }.
event-onset =
    { $unit } struck { $target } { $aspect ->
       *[front] in the front
        [flank] in the flank
        [rear] in the rear
    }, { $gait ->
       *[walk] at a walk
        [quick] at a quick step
        [run] at a run
        [trot] at a trot
        [gallop] at a gallop
    }.
event-volley =
    { $weapon ->
        [shot] { $unit } shot at { $target } in zone { $zone }, and felled { volley-felled }.
       *[other]
            { $unit } shot { volley-shots } at { $target } at { volley-range } range, { $hits ->
                [0] and missed
               *[other] hit with { $hits } and felled { volley-felled }
            }.
    }
volley-shots =
    { $shots } { $weapon ->
       *[bow] arrow
        [crossbow] bolt
        [handgun] bullet
    }{ $shots ->
        [one] {""}
       *[other] s
    }
volley-range =
    { $zone ->
        [1] short
        [2] middle
       *[other] long
    }
volley-felled =
    { $felled ->
        [0] nobody
        [one] { $felled } man
       *[other] { $felled } men
    }
event-clashed =
    { $unit } { $duels ->
        [0] clashed with { $other }
        [one] fought { $duels } duel with { $other }
       *[other] fought { $duels } duels with { $other }
    }, { $felled ->
        [0]
            { $lost ->
                [0] and nobody fell
               *[other] felled nobody and lost { $lost }
            }
       *[other]
            felled { volley-felled } and lost { $lost ->
                [0] none
               *[other] { $lost }
            }
    }.
event-duelled =
    { $unit }: { $man } { $bout ->
       *[won] won the throw against
        [tied] tied with
        [held] held off
    } { $foe } of { $target }, { $won }:{ $lost }.
event-fell =
    { $unit }: { $man } was { $fate_text } { $blow ->
        [missile] by a shot from
        [first-strike] by the first strike of
        [collision] under the hooves of
       *[duel] in a duel with
    } { $other }.
event-shaken = { $unit } had to test morale, with { $causes }.

man-leader = the leader
man-banner = the banner-bearer
man-number = man { $number }

medieval-event-moved = { $unit } moved.
medieval-event-cut-short = { $unit } could not carry out the order. { $bar }
medieval-event-arrived = { $unit } came onto the field.
medieval-event-saved = { $unit } left the field in safety.
medieval-event-sighted =
    { $marker ->
        [none] { $unit } came into sight.
       *[other] Marker { $marker } turned out to be { $unit }.
    }
medieval-event-hidden =
    { $marker ->
        [none] { $unit } passed out of sight.
       *[other] { $unit } passed out of sight, and became marker { $marker }.
    }
medieval-event-marker-appeared = Something appeared: marker { $marker }.
medieval-event-marker-moved = Marker { $marker } moved.
medieval-event-marker-split = Marker { $marker } split into markers { $into }.
medieval-event-marker-left = Marker { $marker } left the field.
medieval-event-dummy-exposed = Marker { $marker } turned out to be a dummy.
medieval-event-counter-charged = { $unit } went to meet { $target }.
medieval-event-evaded = { $unit } made off before { $other }.
medieval-event-could-not-fire = { $unit } could not shoot at { $target }. { $bar }
medieval-event-lost =
    { $unit } lost { $figures } { $figures ->
        [one] man
       *[other] men
    }; { $left } left.
medieval-event-destroyed =
    { $unit } { $fate ->
       *[no-figures-left] fell to the last man
        [gun-abandoned] stood abandoned by its crew
        [fled-the-table] fled the field
        [surrendered] had no way out, and surrendered
    }.
medieval-event-repulsed = { $unit } lost heart, and will back away.
medieval-event-fled = { $unit } broke and fled.
medieval-event-rallied = { $unit } rallied.

## Rolls

roll-fire-hit = to hit
roll-fire-loss = for a loss
roll-charge-extra = extra distance
roll-charge-entry = to close
roll-charge-volley = held volley
roll-guns-effect = effect of the fire
medieval-roll-guns-effect = effect of the shot
roll-guns-location = where it falls
roll-guns-equipment = to hit the equipment
roll-guns-canister = canister at the gunners
roll-command-initiative = initiative
roll-command-duel = who calls him out
roll-command-flank-march = to arrive
roll-melee-combat = melee
roll-morale-test = morale
roll-general-risk = risk to the general
roll-cycle-lot = lot
roll-battle-deploy = the deal of hidden positions
roll-marker-life = the naming of markers
roll-melee-first-strike = first strike
roll-melee-duel = duel
roll-advance = nerve to attack
roll-face-horse = nerve to face horse
roll-stay-put = patience to stand
roll-hit = to hit
roll-fell = to fell
roll-knock-down = to ride down
roll-engage = to engage
roll-hold = to hold
roll-kill = fate
roll-kill-knight = a knight's fate

roll-zone = zone { $zone }
roll-courage = { $value } courage
medieval-roll-courage = { $value } spirit
roll-modifier = { $value } { $factor }
roll-total = makes { $total }
roll-needs = needs { $needs }
roll-needs-or-six = needs { $needs }, or a 6 on the die
roll-successes = { $succeeded } of { $throws }

# For a roll that needs a number. verdict-other serves a rule that has no verdict of its own.
verdict-fire-hit =
    { $succeeded ->
        [true] a hit
       *[false] a miss
    }
verdict-fire-loss =
    { $succeeded ->
        [true] it tells
       *[false] no loss
    }
verdict-charge-extra =
    { $succeeded ->
        [true] far enough
       *[false] not far enough
    }
verdict-melee-first-strike =
    { $succeeded ->
        [true] it fells him
       *[false] it misses
    }
verdict-advance =
    { $succeeded ->
        [true] ready
       *[false] daunted
    }
verdict-face-horse =
    { $succeeded ->
        [true] stands firm
       *[false] daunted
    }
verdict-stay-put =
    { $succeeded ->
        [true] waits
       *[false] will not wait
    }
verdict-hit =
    { $succeeded ->
        [true] a hit
       *[false] a miss
    }
verdict-fell =
    { $succeeded ->
        [true] it fells him
       *[false] it glances off
    }
verdict-knock-down =
    { $succeeded ->
        [true] ridden down
       *[false] he keeps his feet
    }
verdict-engage =
    { $succeeded ->
        [true] they fight
       *[false] he rides past
    }
verdict-kill =
    { $succeeded ->
        [true] killed
       *[false] wounded
    }
verdict-kill-knight =
    { $succeeded ->
        [true] killed
       *[false] captured
    }
verdict-takes =
    { $figures ->
        [0] no effect
        [one] the table gives { $figures } figure
       *[other] the table gives { $figures } figures
    }
medieval-verdict-takes =
    { $figures ->
        [0] no effect
        [one] the table gives { $figures } man
       *[other] the table gives { $figures } men
    }
falls-on-gunners = on the gunners
falls-on-team = on the team
falls-on-gun = on the gun
falls-on-caisson = on a caisson
verdict-other =
    { $succeeded ->
        [true] passed
       *[false] failed
    }

throw-d6 = D6
throw-two-d6 = 2D6
throw-d3 = D3
throw-average = average die
throw-two-average = two average dice

origin-printed = printed
origin-reading = reading
origin-house = house

factor-good-class = good troops
factor-poor-class = poor troops
factor-shell = shell
factor-stationary-target = standing target
factor-shell-in-the-open = shell in the open
factor-target-in-cover = target in cover
factor-target-on-height = target on a height
factor-deep-or-enfiladed = deep or enfiladed target
factor-open-order = open order
factor-under-fire = under fire
factor-gunners-lost = gunners lost
factor-wavering = wavering
factor-disordered = disordered
factor-tired = tired gunners
factor-general-near = general near
factor-in-cover = in cover
factor-steep-slope = atop a steep slope
factor-supported = friends in support
factor-general-lost = general lost
factor-attacked = attacked
factor-caught-unready = caught in flank, rear or mid-manoeuvre
factor-under-fire-or-threat = under fire or threat
factor-unsupported = no steady friend near
factor-losses = losses
factor-friends-in-flight = friends in flight
factor-won-melee = enemy beaten off
factor-square-against-cavalry = square against cavalry
factor-flank-or-rear = on the flank or rear
factor-facing-square = against a square
factor-charging = charging
factor-proper-cavalry-charge = proper cavalry charge
factor-weight-of-horse = weight of horse
factor-cavalry-against-foot = cavalry against foot in the open
factor-steady-line = steady line
factor-numbers = numbers
factor-general-attached = general attached
factor-gifted = gifted general
factor-inept = inept general
factor-open-order-or-gunners = skirmishers or gunners
factor-formed = formed
factor-commander-near = commander near
factor-no-spears = no spears against horse
factor-felled-more = felled more than it lost
factor-quarter-lost = quarters of its men lost
factor-leader-or-banner-lost = leader or banner lost
factor-massed-target = massed target
factor-fast-target = target at a trot or gallop
factor-over-friends = over friends
factor-rain = rain
factor-piercing = piercing
factor-shield-to-the-front = shield to the front
factor-heavy-or-galloping = heavy horse or a gallop
factor-formed-foot = formed foot
factor-impetus = impetus
factor-momentum = momentum
factor-equipment = equipment
factor-shield = shield
factor-knight = knight
factor-mounted-against-foot = mounted against foot
factor-higher-ground = higher ground
factor-edged-weapon = sword, spear or lance
factor-striking-weapon = striking weapon
factor-against-flank = against a flank
factor-against-rear = against the rear
medieval-factor-flank-or-rear = attacked in flank or rear

shock-losses = losses
shock-first-fire = its baptism of fire
shock-bombarded = heavy bombardment
shock-balked = a failed charge
shock-attacked = attacked
shock-fast-retreat = a hurried retreat
shock-retreat-under-threat = a retreat under threat
shock-retreat-wavering = a retreat while shaken
shock-general-dead = news of its general's death
shock-half-strength = down to half its strength
shock-general-left = its general has left it in danger
shock-tenth-lost = a tenth or more of the men lost
shock-leader-fell = the leader down
shock-banner-fell = the banner down
shock-friends-flee = friends in flight nearby

## Why not

reason-not-your-unit = That unit is not yours to command.
reason-ordered-twice = It has been given two orders.
reason-too-many-actions = An order holds at most { $most } actions.
reason-battle-over = The battle is over.
reason-not-on-table = It is not on the field.
reason-only-at-deployment = That can be done only at deployment.
reason-not-at-deployment = That must wait until the battle begins.
reason-outside-deployment-zone = It must stand wholly inside your deployment zone.
reason-off-table = That is off the table.
reason-not-for-its-type = Troops of this type cannot do that.
reason-not-in-formation =
    It cannot do that { $formation ->
        [limbered] while limbered
        [unlimbered] while unlimbered
        [assembled] while assembled
        [dismantled] while dismantled
       *[other] in { $formation_text }
    }.
reason-already-in-formation =
    It is already { $formation ->
        [limbered] limbered
        [unlimbered] unlimbered
        [assembled] assembled
        [dismantled] dismantled
       *[other] in { $formation_text }
    }.
reason-fleeing = It is fleeing, and takes no orders.
reason-repulsed = It has been thrown back, and takes no orders this cycle.
reason-in-melee = It is locked in melee.
reason-wavering = It is wavering.
reason-towards-enemy = It is wavering, and cannot move towards the enemy.
reason-too-brief = It would have less than a quarter of the cycle to fire in.
reason-disordered = It is disordered, and must stand to re-form first.
reason-impassable = It cannot enter that ground: { $feature }.
reason-rough-ground = The ground is too rough for that: { $feature }.
reason-friend-in-the-way = { $other } is in the way.
reason-enemy-in-the-way = The enemy is in the way.
reason-no-such-target = No such enemy is in sight.
reason-target-is-general = A general is not a target.
reason-target-in-melee = The target is in a melee.
reason-out-of-sight = The ground hides the target: { $feature }.
reason-masked = { $other } masks the target.
reason-out-of-arc = The target is outside its arc.
reason-out-of-range = The target is { $range } cm away, and it reaches { $reach } cm.
reason-no-such-friend = That is not one of your units on the field.
reason-not-a-marker = The enemy sees that unit, so it is not a marker.
reason-dummy-on-table = That dummy is already on the table.
reason-falls-short = Even with the best roll, the charge would stop { $gap } cm short.
reason-in-plain-view = It is in plain view of where { $other } is likely to stand.
reason-not-in-built-up-area = It must first reach a village or a town.
reason-too-well-covered = Its cover puts the target beyond the gun’s last zone.
reason-silenced = Its gun was nearly hit, and is silent for this cycle.
reason-no-team = It has no team, and can be moved only by hand.
reason-no-ammunition = It has no caissons left.
reason-under-orders = The order in force does not allow that: { $order_text }.
reason-not-his-subordinate = That general is not directly under him.
reason-one-initiative-a-cycle = Only one general a side may try his initiative in a cycle.
reason-only-one-division = Only a division can march, and only in an army that has several.
reason-not-in-reserve = The division must be in Reserve to begin a march.
reason-brigade-not-on-defend = All its brigades must be on Defend, and that of { $other } is not.
reason-not-in-march-order = { $other } is not in column of march, or limbered.
reason-enemy-too-near = { $other } is within { $reach } cm of an enemy or a marker.
reason-under-enemy-guns = { $other } is within range of the enemy’s guns.
reason-not-a-brigadier = Only a brigadier may lead a flank march.
reason-one-flank-march = A side may make only one flank march.
reason-incomplete-flank-march = A flank march needs a place, a cycle and some troops.
reason-flank-march-too-large = A flank march may take half the army, { $most } figures, and this has { $figures }.
reason-not-on-edge = A flank march must come in on an edge of the table.
reason-in-enemy-zone = A flank march cannot come in inside the enemy’s deployment zone.
reason-no-such-cycle = The cycle must be from 1 to { $most }.
reason-outside-exit = It can leave the field only by your army's exit.
reason-daunted = Having lost their nerve, the men will not advance in this cycle.
reason-no-such-gait = That gait is beyond it: { $gait_text }.
reason-only-defends = Shooters on foot and crews fight only to defend themselves.
reason-in-armour = It cannot swim in armour: { $feature }.
reason-armour-is-off = Its armour is already off.
reason-armour-is-on = It has no armour to put on.
reason-keeps-to-roads = A dismantled engine keeps to the roads.
reason-far-from-the-fighting = An assembled engine moves only on the ground that the scenario allows it.
reason-weapon-not-in-hand = Its men have their sidearms in hand, and must change weapon to shoot.
reason-on-the-move = It must stand for half the cycle to shoot.
reason-reloading = It is reloading until cycle { $cycle }.
reason-too-wet = Handguns do not fire in the rain.
napoleonic-reason-too-wet = Muskets and carbines do not fire in the rain.
reason-lost-in-fog = In this fog nothing is seen beyond { $reach } cm.

medieval-reason-repulsed = It is backing away, and takes no orders this cycle.
medieval-reason-no-ammunition = It has nothing left to shoot.
medieval-reason-too-well-covered = Its cover puts the target beyond the engine’s last zone.
medieval-reason-masked = The target is hidden behind { $other }.
medieval-reason-friend-in-the-way = Friends are in the way: { $other }.

## Names

heading-cycle = Cycle { $cycle }
heading-score =
    { $side }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
unit-of-side = { $unit } ({ $side })

stage-deployment = Deployment
stage-command = Command
stage-self-possession = Self-possession
stage-movement = Movement
stage-fire = Fire
medieval-stage-fire = Shooting
stage-melee = Melee
stage-morale = Morale
stage-reckoning = End of the cycle
stage-ruling = Ruling

kind-line-infantry = Line infantry
kind-light-infantry = Light infantry
kind-light-cavalry = Light cavalry
kind-medium-cavalry = Dragoons
kind-heavy-cavalry = Heavy cavalry
kind-cossacks = Cossacks
kind-foot-artillery = Foot artillery
kind-horse-artillery = Horse artillery
kind-light-foot = Light foot
kind-medium-foot = Medium foot
kind-heavy-foot = Heavy foot
kind-medium-horse = Medium horse
kind-heavy-horse = Heavy horse
kind-wagon = Wagon
kind-engine = Gun or engine
kind-general = General
kind-dummy = Dummy

formation-line = line
formation-column = column
formation-march-column = column of march
formation-square = square
formation-garrison = garrison
formation-open = open order
formation-limbered = limbered
formation-unlimbered = unlimbered
formation-formed = formed
formation-crowd = crowd
formation-scattered = scattered
formation-assembled = assembled
formation-dismantled = dismantled

status-disordered = disordered
status-wavering = wavering
status-fleeing = fleeing
status-repulsed = thrown back
status-silenced = gun silenced
status-no-team = no team
status-no-ammunition = no ammunition
status-in-melee = in melee
status-winded = out of breath
status-at-speed = at speed
status-sidearms = sidearms in hand
status-unarmoured = armour off
medieval-status-repulsed = backing away
medieval-status-no-ammunition = nothing left to shoot

place-table = on the field
place-waiting = not yet on the field
place-saved = marched off
place-lost = lost
place-removed = removed by the umpire

action-deploy = Deploy
action-withhold = Keep in hand
action-move = Move
action-withdraw = Withdraw
action-retreat = Retreat
action-turn = Turn
action-wheel = Wheel
action-face-about = Face about
action-form = Form
action-form-assembled = Assemble
action-form-dismantled = Dismantle
action-charge = Charge
action-fire = Fire
action-attach = Join
action-split = Split off
action-imitate = Imitate
action-occupy = Occupy
action-send = Send an order
action-initiative = Initiative
action-flank-march = Flank march
action-lead = Take along
action-leave = Leave the field
action-attack = Attack
action-dismount = Dismount
action-change-weapon = Change weapon
action-take-off-armour = Take off armour
action-put-on-armour = Put on armour
medieval-action-move = { action-move }
medieval-action-withdraw = Step back
medieval-action-fire = Shoot

order-attack = Attack
order-move = Move
order-march = March
order-defend = Defend
order-reserve = Reserve
order-retreat = Retreat
gait-ordinary = ordinary pace
gait-fast = fast
gait-walk = walk
gait-quick = quick step
gait-run = run
gait-trot = trot
gait-gallop = gallop
manner-proper = proper
manner-improper = improper
response-stand = Stand
response-counter-charge = Counter-charge
response-evade = Evade

weapon-musket = muskets
weapon-carbine = carbines
weapon-canister = canister
weapon-shot = round shot
weapon-shell = shell
weapon-bow = bows
weapon-crossbow = crossbows
weapon-handgun = handguns
medieval-weapon-shot = stone or ball

arms-knife = knife
arms-sword = sword
arms-spear = spear
arms-lance = lance
arms-pike-3 = 3 m pike
arms-pike-5 = 5 m pike
arms-pike-7 = 7 m pike
arms-mace = mace
arms-axe = axe
arms-hammer = hammer
arms-halberd = halberd
arms-bow = bow
arms-crossbow = crossbow
arms-handgun = handgun

role-leader = leader
role-banner = banner-bearer
bout-won = won
bout-tied = tied
bout-held = held
blow-missile = shot
blow-first-strike = first strike
blow-collision = collision
blow-duel = duel
fate-killed = killed
fate-wounded = wounded
fate-captured = captured

aspect-front = front
aspect-flank = flank
aspect-rear = rear

ending-broken = with half an army lost or in flight
ending-points = on points
ending-withdrawal = by the enemy's withdrawal
ending-resignation = by resignation
ending-agreed-draw = by agreement
ending-ruling = by the umpire's ruling
ending-claim = as the battle was abandoned

rank-brigade = Brigadier
rank-division = Divisional general
rank-chief = Commander-in-chief
rating-gifted = gifted
rating-ordinary = ordinary
rating-inept = inept

fog-markers = Unseen units are markers
fog-blind = Unseen units are not shown
fog-open = Everything is shown

weather-clear = Clear
weather-rain = Rain
weather-mud = Mud
weather-fog = Fog

look-hill = hill
look-rise = rise
look-crest = crest
look-wood = wood
look-orchard = orchard
look-vineyard = vineyard
look-scrub = scrub
look-field = field
look-marsh = marsh
look-water = water
look-stream = stream
look-ditch = ditch
look-road = road
look-wall = wall
look-fence = fence
look-village = village
look-town = town
look-earthwork = earthwork

going-open = open ground
going-rough = rough ground
going-obstacle = obstacle
going-steep = steep slope
going-difficult = difficult ground
going-impassable = impassable
going-road = road
going-built-up = built-up area

trouble-improper = The record cannot take this.
