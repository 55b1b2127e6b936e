### The rules, in our own words. Each has a title, and a paragraph for each origin of what it says:
### .printed (the source says so), .reading (we read the source so) and .house (we supply it).
### House figures are in rules-core/rulebooks, and are not repeated here.

rule-table-measure = Measuring
    .house = There is no grid: positions are in centimetres, and a unit is the rectangle that its bases cover. The gap between two units is the shortest distance between them. Range runs from the middle of the firer's front to the nearest part of the target, and a distance that falls exactly on a limit is within it. An attack strikes the front if it starts within 45 degrees of the target's facing, measured from the nearer corner; the rear likewise; and otherwise a flank. Every side of a square is a front.

rule-table-terrain = Terrain
    .printed = A scenario may bring kinds of terrain of its own, and say what they do.
    .reading = A feature is an area or a line. For cover and height a unit is in whatever lies under its centre. It is slowed by whatever its front is crossing.

rule-cycle-together = Both sides at once
    .printed = Nobody takes turns: the two sides act in the same moment.
    .reading = Orders are written in secret. The cycle then runs through command, movement, fire, melee and morale. Each step is worked out from how things stood as it began, so two units can destroy each other, and it never matters who committed first.

rule-cycle-time = Time
    .reading = A cycle has 120 ticks, and every action takes its share of them, rounded up. Units move continuously: those whose paths meet stop at the place and moment at which they touch, and none jumps over a unit or a wall.

rule-cycle-orders = Orders
    .house = An order is a list of actions, done one after another. What is not finished goes on in the next cycle, until a new order replaces it. A march may be held to a slower pace, so that a body of troops keeps together, but not at a trot or a gallop. Standing instructions say whether the unit fires at will or holds its fire, and whether it stands, counter-charges or evades when charged. An order that proves impossible is cut short, and its owner is told why.

rule-cycle-contact = Meeting other units
    .house = Only a charge brings enemies together: any other unit stops just short. Skirmishers and generals pass through friends. Formed troops go round a friend that stands and wait for one that moves; if neither can go on, both orders are cut short. Fugitives run through their friends and disorder them. A charger steers for the nearest part of its target, and fights the first enemy that it meets.

rule-cycle-lot = The lot
    .printed = Where the rules say nothing, the umpire and the lot decide.
    .reading = A true tie is broken by a die that is shown in the log, never by side or by a unit's place in a list.

rule-cycle-dice = Dice
    .printed = The game uses one or two ordinary dice, an average die and a D3, which is an ordinary die halved and rounded up.
    .reading = The average die has the faces 2, 3, 3, 4, 4 and 5.

rule-sight-mutual = Seeing
    .house = Two units see each other if a clear line joins the centre or a front corner of one to the centre or a front corner of the other. A side knows all that any of its units sees. Every unit looks at each quarter of a cycle, and again whenever it comes up against an enemy.

rule-sight-height = Heights
    .printed = A hill is of level 1, 2 or 3 and overtops trees and roofs, unless the scenario makes it a knoll no taller than they are. A slight rise may hide troops and still not count as a hill.

rule-sight-dead-ground = Dead ground
    .printed = Hills, woods and villages hide what is behind them. The first 10 cm behind a wood or buildings are always dead ground.
    .reading = One sees into a wood or village, but not through it. From higher up one sees over it, except into those 10 cm.
    .house = A lower hill is seen over in the same way. A crest hides its two sides from each other, unless one of the units is right up against it.

rule-sight-troops = Troops in the way
    .printed = Nobody fires through troops. Those who retreat or flee are noticed whoever stands between.
    .reading = Troops also block a charge or a threat. They hide nothing from the player: only terrain turns a unit into a marker.
    .house = A line of fire is clear if it runs from the middle of the firer's front to the target's nearest point, its centre or a front corner.

rule-marker-dummy = Dummies
    .printed = Dead ground may hold markers that stand for nothing, to mislead the enemy.

rule-marker-alike = Markers
    .reading = A unit that no enemy sees is shown to him as a marker: a position and no more, just like a dummy. A marker cannot be fired at or charged, and a unit fires only at what it sees for itself. A marker does not support, lead or dismay a friend that the enemy sees, and holds no objective before the end. Its owner may show it whenever he likes.

rule-marker-life = The life of a marker
    .house = The scenario gives each side its dummies. They are placed at deployment, or split off a marker later, and then both markers get new numbers. A dummy moves by orders at the pace of any of its side's units, sees nothing and blocks nothing. Once seen, it is removed. A real unit is shown from the moment it is seen, and becomes a new marker when it ends a cycle unseen. Among its friends a dummy takes up room as a unit would, or their paths would give it away.

rule-marker-fog = Fog of war
    .house = A scenario shows unseen units as markers, or not at all, or, for teaching, as themselves. Orders are secret in every case.

rule-battle-deploy = Deployment
    .house = Both sides deploy at once and in secret, each inside its zone, starting from the positions that the scenario suggests. Anyone can read a scenario, so its hidden positions are dealt afresh among the hidden units and the dummies. A reinforcement comes on as the cycle before its own ends, in time to be given orders.

rule-battle-end = Victory
    .house = An army breaks when half its figures are lost or fleeing; if both break together, the battle is drawn. After the last cycle points decide: for objectives held, enemy figures lost and, in some scenarios, troops brought off the table. A battle may also end by withdrawal, resignation, agreement or the umpire's ruling.

rule-troops-class = Class and courage
    .printed = Units are classed from A, the best, to F. Each has a courage, which it adds to its morale dice.
    .house = Courage follows from class, unless the scenario gives it.

rule-troops-types = Troops and formations
    .reading = There is line and light infantry; light, medium and heavy cavalry, and Cossacks; foot and horse artillery; and generals. Troops stand in line, column, column of march, square or open order, and guns are limbered or not. Infantry and cavalry in close order are called formed.
    .house = The sizes of bases, the width of each formation and a battery's crew are ours. Open order doubles the frontage.

rule-move-rates = Rates of march
    .reading = In a cycle a line of infantry walks 10 cm. Formed light, medium and heavy cavalry walks 22, 20 and 18 cm, and trots twice as far. In open order it walks 24, 22 and 18 cm, and trots 54, 46 and 40.
    .house = The other rates are ours. Columns and skirmishers outpace a line; squares and manhandled guns crawl, and cannot hurry. A line inclines a little off its facing at full speed; farther aside, it sidles at half speed or turns first.

rule-move-manoeuvre = Manoeuvres
    .reading = A line needs an eighth of a cycle for each pair of figures to form square.
    .house = Other changes take as long, but a column forms square in half the time. Limbering and facing about take fixed times. A unit covers its old ground until the change is complete. A wheel is measured along the outer flank. A unit withdraws at half speed with its face to the enemy, or retreats with its back turned; only a retreat counts for morale.

rule-move-disorder = Disorder
    .printed = A fast move disorders from the middle of the cycle, an improper charge from its run-in, and a melee or a charge that falls short from the cycle’s end. Whatever its size, a unit needs 1/3 of a cycle to re-form after a fast move, 1/2 after an improper charge, 4/10 after a proper one that fell short, and 3/10 after a melee. Withdrawing, retreating and changing formation or front disorder it only while they last.
    .house = A unit re-forms by itself while it stands out of melee. Until then it fires and fights worse, cannot charge properly and supports nobody.

rule-charge-halves = Charging
    .printed = A charge has two parts of up to half a cycle each: the approach and the run-in. Cavalry that approaches at a walk charges properly; at a trot it reaches farther, but improperly. Infantry approaches 5 cm and runs in 8.
    .reading = An infantry charge is always proper.
    .house = The run-in of light and heavy cavalry is ours. A charge that cannot start by the half cycle waits for the next. A unit first turns to a target that is well off its facing, and does not cross a wall that its target is lining.

rule-charge-approach = The approach
    .printed = A charger that starts near shortens its approach, to leave room for the run-in, and saves that time. Its target goes on with its own orders throughout.
    .reading = The run-in begins once the gap is down to its length, or at the half cycle, and a shorter one is over sooner. A manoeuvre protects the target only if it ends before the moment of contact.

rule-charge-extra = Extra distance
    .printed = If the target is a little too far off as the run-in starts, the charger throws for extra centimetres. Its arm and manner of charging give the dice.
    .reading = The longer run-in still takes half a cycle.

rule-charge-short = A charge from too far
    .printed = A charge at a target that is out of reach, and is not coming closer, fails with no test. The unit rides or runs its distance and ends in disorder.
    .reading = Reach counts the best extra throw. The distance covered is the approach and the run-in.

rule-charge-entry = Closing with the enemy
    .printed = A charger must pass a test to close, and wavers if it fails.
    .reading = A unit is attacked only in the cycle in which a charger passes and reaches it. Two units that charge each other meet on the way.
    .house = It is a morale test, taken as the run-in starts. Lack of friends does not count, a flank or rear encourages, a target that can fire puts the charger under fire, and a square daunts cavalry. The worse the failure, the farther off the charger halts.

rule-charge-defensive-fire = Defensive fire
    .printed = Infantry and guns that are otherwise idle during the run-in fire at their charger without an order. Fire at a charger is worth half a cycle's. If the charger does not close, it is worth a whole cycle's, unless it was a held volley.

rule-charge-volley = The held volley
    .printed = Formed infantry lets charging cavalry come close. A D3 gives the zone of its volley: one nearer for class A or B, one farther for E or F, and one farther if it wavers. Cavalry that halts sooner takes the volley where it stands, and always tests as under fire.
    .reading = No volley is nearer than zone 1. As with all fire, it is enough that a corner of the charger comes into the arc, even on its way to the flank.

rule-fire-zones = Zones of fire
    .printed = A weapon's range is six equal zones. Guns on a height reach farther: light ones by 4 cm with shot or shell and 2 with canister, heavy ones by 5 and 3.
    .reading = A musket's zone is 5 cm, and a light gun's 25 cm with shot or shell. A height adds to every zone.
    .house = The zones of carbines, canister and heavy guns are ours.

rule-fire-arc = Arcs of fire
    .printed = The arc opens outward from each flank by 30 degrees, or 45 in open order. It is enough that some of the target is in it for some of the cycle.
    .house = Each face of a square fires with a quarter of its figures. Nobody fires into or out of a melee. Left to themselves, gunners load canister if it will reach, and otherwise shot.

rule-fire-hit = Hitting
    .printed = A battery throws one die. Of the front rank, formed infantry throws one for every three figures, or two left over; formed cavalry one for every two; skirmishers one each. Class A adds 1, as do guns at a standing target; class E or F takes off 1, as does shell. A die that reaches the zone's number hits, and the target is then under fire.
    .reading = Both sides throw for all their hits before anyone throws for losses.

rule-fire-moving-target = Moving targets
    .printed = A target on the move is in the zone where it spends the longest. Muskets take cavalry that is not charging in the middle one of the zones that it crosses.
    .reading = The dice are never shared among zones, and of two zones with an equal claim the farther counts.

rule-fire-loss = Losses from fire
    .printed = Each hit throws two dice, and takes a figure if they reach the table's number; canister throws twice. Cover protects. A firer has -1 under fire and -2 if wavering. Skirmishers have +1. Guns have +2 at a deep or enfiladed target, +1 with shell in the open, -1 with shot or canister at a height, -1 when tired, and -1 for each gunner lost. Ranks no more than 3 cm apart are deep, and a line is enfiladed by fire that makes 45 degrees or less with its front.
    .reading = Columns and squares are deep, and so is a line with a formed friend that near before or behind its centre. A target that is both deep and enfiladed counts once.
    .house = The table's numbers are ours, and so is how soon gunners tire and recover.

rule-fire-duration = Fire for part of a cycle
    .printed = Fire that lasts half a cycle or more, but not all of it, takes half figures. Shorter fire takes none, though a quarter of a cycle is enough to put the target under fire.
    .reading = The time counts while the firer stands free and has the target in arc, in range and unmasked. Canister then throws once, for a whole figure. Two halves, whenever lost, remove a figure.
    .house = A battery fires one kind of ammunition in a cycle.

rule-guns-zones = Zones by calibre
    .printed = With artillery by tables, a gun has four zones that depend on its calibre, and a fifth only from a height.

rule-guns-effect = Effect of gunfire
    .printed = One die gives the figures lost, by the target, the zone and the ammunition.
    .reading = Any loss puts the target under fire, and each figure counts as a hit for morale. Limbered guns suffer as cavalry.
    .house = Cover other than a wood counts as one zone more. Fire for half a cycle does half the harm.

rule-guns-location = Fire at a battery
    .printed = For shot or shell at a battery, a die first says whether it falls on the gunners, the team, the gun or a caisson.

rule-guns-equipment = Guns, teams and caissons
    .printed = Two dice decide a hit. A gun that is hit is destroyed, and one missed by exactly 1 is silent for a cycle. A team missed by exactly 1 bolts, at 40 cm a cycle. An exploding caisson kills a gunner and sets off no other.
    .reading = The calibre that counts is the firer’s. A battery whose gun is destroyed is removed.
    .house = Without its team a battery moves only by hand, and abandons its gun if it flees. A bolted team is not shown on the table, and is back after two cycles. A battery with no caissons cannot fire.

rule-guns-canister = Canister at gunners
    .printed = Canister at a battery has a table of its own, for three zones.
    .reading = No die is thrown for where it falls.

rule-guns-woods = Guns against woods
    .printed = A target up to 15 cm inside a wood counts as one zone farther off, and one deeper in as two.
    .reading = Depth is measured along the line of fire. Past the gun’s last zone there is no effect.

rule-guns-last-shot = The last shot
    .printed = If attacked, those who neither fired nor moved in the cycle before get one shot just before the melee, and then cannot evade it.
    .reading = Only batteries do so: canister in zone 1, at full effect, in place of their defensive fire. One that has been told to evade goes as the run-in starts, and has no last shot.

rule-guns-overhead = Firing over troops
    .printed = Only a battery on a height fires over troops, and never into the strip just behind them. The strip is deeper the farther off and the taller those troops are, and shallower the higher the battery stands.

rule-melee-combat = Melee
    .printed = Cover helps the defender, and a charge up a steep slope gains nothing.
    .house = Each side throws two dice and adds the courage of its largest unit, which takes the losses. Charging, heavier horse, numbers, a general, a steady line and a blow on flank or rear all help; cavalry rides down foot in the open but not a square; disorder and open order hinder. A line is steady if it does not waver and is struck in front, even while it charges. If it is close, each loses half a figure and they fight on, but cavalry draws off from infantry. Otherwise the losers lose figures and retreat or, badly beaten, flee and leave their guns. The winners stand. The beaten fall back in the next cycle, and take no orders in it.

rule-melee-evade = Evading
    .house = Skirmishers and gunners who have been told to evade fall back by a fast move as the run-in starts.

rule-morale-waver = Wavering
    .printed = A unit wavers at the end of a cycle in which it lost figures; met fire, or artillery fire, for the first time; took two artillery hits for every three figures; failed to close in a charge; was attacked; retreated fast, under threat or already wavering; heard that its general is dead, which news travels 30 cm a cycle; fell to half strength; or, under fire or threat, was left by a general who had been within 10 cm. An enemy threatens a unit by facing it within a proper charge.
    .reading = Half a figure is not yet a loss. Half strength shakes a unit only once. A marker threatens nobody.

rule-morale-test = The morale test
    .printed = A wavering unit steadies if a die, its courage and its modifiers make 7. It has +2 for its general within 10 cm (a superior one, if its own is dead), +2 for strong cover, and +1 for each steady formed friend within 10 cm that faces its way. It has -4 if its general is dead, wounded or gone; -3 if attacked by an enemy that it was not charging, or -4 in flank, rear or mid-manoeuvre; -2 under fire or threat; -2 with no steady formed friend within 20 cm; -1 for every two figures just lost; and -1 for each friend of three or more figures in retreat within 20 cm. Below half strength, or as one figure left of two, it never recovers. If it fails after retreating or being attacked, it flees.
    .reading = It tests once a cycle, from the cycle in which it wavers. All tests count friends as they were before any was thrown.
    .house = Beating off the enemy helps, and so does a square against cavalry. A unit below half strength flees when it is next under fire. A disordered friend gives no +1, and does not spare a unit the -2 for being alone.

rule-morale-effects = What wavering does
    .printed = A wavering unit is disordered and will not go towards the enemy. It fires at -2, or not at all if it is of class E or F. If it is attacked, it flees.
    .reading = It flees before any melee, if it was already wavering at contact. Its disorder adds nothing to the -2.

rule-morale-flight = Flight
    .house = A fleeing unit takes no orders. It runs at its fast rate for its own edge of the table, and is lost if it gets there. From the next cycle on it tests its morale, and rallies if it passes. If it is caught it loses more figures, and with no way out it surrenders.

rule-terrain-going = Going
    .printed = Rough ground halves speed, except for skirmishers, generals and troops in retreat, and doubles the time to change formation. It disorders cavalry and bars its charges, Cossacks excepted, though not even they charge among buildings. Guns cross it only limbered and by road, and cannot unlimber in it. Light infantry closes up for an attack among buildings. Buildings, fences, walls and streams halve speed too. Only skirmishers on foot enter difficult ground. A steep slope gives +1 morale to those on top. A road adds 5 cm.
    .reading = An obstacle slows a unit for the cycle in which it crosses. A road helps columns and limbered guns that keep to it all cycle.
    .house = Woods, orchards and vineyards are rough, and a marsh is difficult. Deep water is crossed only by a road.

rule-terrain-cover = Cover
    .printed = Cover lessens the losses from fire and helps in melee. Stone buildings are the best, at -4 against all fire. Woods, wooden houses, walls, earthworks and reverse slopes give -2 against muskets and canister and -1 against shot. Fences and orchards give -2, and vineyards -1, against muskets alone. Stone, redoubts and reverse slopes also give +2 morale.
    .reading = Two texts give these figures. Where they differ we follow one for muskets, melee, morale and stone, and the other for guns.

rule-terrain-built-up = Villages and towns
    .printed = Infantry spends a whole cycle occupying a built-up area, and has no cover there until it has. Its figures are shared among the four sides, evenly unless the player says otherwise. No more than half fire from one side, and an empty side does not fire at all. Forming up again takes a whole cycle, and inside the area only a column can be formed.
    .house = A garrison covers the rectangle round its area, and every side of it is a front. Infantry that halts among empty houses occupies them by itself, and a garrison that is beaten leaves in column.

rule-general-chain = Generals
    .reading = An army has a commander-in-chief, divisional generals and brigadiers, each of them gifted, ordinary or inept. A general may join a unit and go with it.
    .house = A general on his own who is reached by enemy troops rides to the nearest friend in sight within his move, or else is taken.

rule-general-risk = Risk to generals
    .printed = A general may be mortally wounded, be captured or leave the field.
    .house = He throws two dice when his unit loses a melee, or a loss roll against it is a double six. The higher the throw, the worse: unhurt, unhorsed for a cycle, wounded, gone from the field, captured, mortally wounded. If he is put out of the battle, an inept successor soon takes over.

rule-command-orders = Orders to divisions and brigades
    .printed = Every division and brigade is under an order, such as Reserve, Defend or Move.
    .house = Troops obey their own general’s order. Attack allows everything, Defend keeps them near where they stood, Move allows no charge, and Reserve and Retreat allow no step towards the enemy. A general sends a new order by courier to those directly under him. A general of division passes his own on to his brigadiers, and cannot order Attack or Move unless it allows him to.

rule-command-initiative = Initiative
    .printed = In each cycle one general of division a side may try to change his own order, with two dice, +1 if gifted and -1 if inept. The French, the British and Prussians after 1810 need a lower number than others.
    .house = The two numbers are ours.

rule-command-duel = The duel
    .printed = If the dice of his initiative show 2 or 3, he loses his nerve and the nearest brigadier calls him a coward. Each throws for a general’s risk. Mortally wounded, leaves the field or captured means that he is killed, and anything else is a miss.

rule-command-march = March moves
    .printed = In an army of several divisions, one that is in Reserve, with its brigades on Defend, its troops in columns of march and its guns limbered, may be ordered to march: 30 cm a cycle, or 40 if all are mounted. It stops when any of its units is 48 cm from the enemy, and goes on when he has drawn off and his guns no longer reach it. Any number of divisions may march at once.
    .reading = Any marker counts as an enemy.

rule-command-flank-march = Flank marches
    .printed = Once in a battle a brigadier, never the commander-in-chief, may lead up to half the army round the enemy. Before deployment the player notes the troops, their order, the cycle, and a place on an edge outside the enemy’s zone.
    .reading = Half is counted in figures, and a flank march needs no rules of command.
    .house = From that cycle on, a die decides whether they arrive. The enemy learns nothing until they do.

## The medieval book. Where it has its own text for a shared rule, that is medieval-rule-RULE.

medieval-rule-table-measure = { rule-table-measure }
    .house = There is no grid: positions are in centimetres, and a unit is the rectangle that its men’s bases cover. The gap between two units is the shortest distance between them. Range runs from the middle of the shooters’ front to the nearest part of the target, and a distance that falls exactly on a limit is within it. An attack strikes the front if it starts within 45 degrees of the target’s facing, measured from the nearer corner; the rear likewise; and otherwise a flank.

medieval-rule-cycle-together = { rule-cycle-together }
    .printed = Nobody takes turns: the two sides act in the same moment. A cycle has five stages: self-possession, movement, shooting, melee and morale.
    .reading = Orders are written in secret. Each step is worked out from how things stood as it began, so two men can fell each other, and it never matters who committed first.

medieval-rule-cycle-orders = { rule-cycle-orders }
    .house = An order is a list of actions, done one after another. What is not finished goes on in the next cycle, until a new order replaces it, and one that proves impossible is cut short. Standing instructions say whether a unit shoots at will, and what it does when an attack starts that could reach it in this cycle. It may stand. It may counter-charge an enemy to its front, at a run or a trot, unless it has lost its nerve or fights only in defence. Light foot and medium horse may evade: they make off for a cycle’s move at a run or a trot, and then face about. A unit answers one attack in a cycle, the nearest.

medieval-rule-cycle-contact = { rule-cycle-contact }
    .house = Only an attack brings enemies together: any other unit stops just short. An attacker must see its target. It turns to him, steers for his nearest part in as many cycles as it takes, and fights the first enemy that it meets. If it touches him by a corner, it swings flush with him as far as there is room, by up to 80 degrees; two that attack each other share the swing. A unit goes round a friend that stands and waits for one that moves; if neither can go on, both orders are cut short. Only those who flee or back away pass through their friends, and they turn a formed friend into a crowd.

medieval-rule-sight-troops = { rule-sight-troops }
    .printed = { rule-sight-troops.printed }
    .reading = Troops also block an attack or a threat. They hide nothing from the player: only terrain and fog turn a unit into a marker.
    .house = A shot has a clear line if it runs from the middle of the shooters’ front to the target’s nearest point, its centre or a front corner. Bows alone may shoot over friends.

rule-scale-man = One figure, one man
    .printed = A centimetre is a pace and a cycle is half a minute. Each figure is one man, and a side has up to about 400.
    .reading = Orders are given to units, but each man has his own weapon, his own duels and his own fate. A single man may be a unit.
    .house = The base of a wagon or an engine is ours. When a man falls, the one behind him steps up, so a unit keeps its frontage until only one rank is left.

rule-troops-kinds = Kinds of troops
    .printed = Foot is light, medium or heavy, and horse medium or heavy. There are also wagons, and guns and siege engines. A man may be a knight. Units are made up by lance, by nation, by vassalage, by arm or as the commander says, and each carries its signs of command.
    .reading = Those signs are a leader and a banner.
    .house = A unit has a spirit, from 2 for a levy to 6 for knights. Its leader stands in the middle of the front rank, with the banner behind or beside him. One unit’s leader may command the army. Pikemen and shooters carry a sword too, unless the scenario gives them another sidearm.

rule-nerve-test = Self-possession
    .printed = Each cycle opens with a test of self-possession.
    .house = A unit that is free to take orders tests if its order holds an attack, or if enemy horse in sight could reach it in this cycle. Reach is measured straight, with a spurt and at the pace that the ground allows, and there is none past a friend or over ground that needs preparation. The unit throws a die and adds its spirit and its modifiers. If it fails, it loses its formation, and drops any order that would take it towards the enemy. Knights whose order leaves them standing, with an enemy in sight and within their reach, test against a higher number. If they fail, they attack the nearest such enemy, at a trot or a run. The commander helps only while he is on his feet or in the saddle, and is not fleeing.

medieval-rule-move-rates = Rates of movement
    .printed = Foot goes at a walk, a quick step or a run, or steps backwards. Horse walks, trots or gallops. A single man is faster than a crowd. Pikemen and those with man-high shields have the rates of heavy foot.
    .reading = Any unit of two men or more has the rate of a crowd. Men are pikemen while they have their pikes in hand.
    .house = A unit goes a little off its facing without turning.

rule-move-breath = Breath
    .printed = Nobody runs for more than 4 cycles, and heavy foot keeps up its quick step no longer than that.
    .house = A cycle counts if any part of it was at that gait, and the cycles need not follow one another. A unit that is out of breath drops to its next slower gait. It gets its breath back by walking or standing for some cycles on end.

rule-move-spurt = The spurt
    .printed = A full move may be stretched once, by up to a fifth, to reach a melee, to get into cover or to flee.
    .reading = Once means once in a cycle, and not in two cycles running. Nobody orders a spurt: it is added when it makes the difference, and only as much as is needed.
    .house = It comes in the last quarter of the cycle, to a unit that has not stood idle in it. It takes an attacker to its target, or a unit in the open to the end of its move if that is in cover. Fugitives take all of it, but only when an enemy is attacking them.

rule-move-inertia = Inertia
    .printed = A rider who has trotted or galloped for a whole cycle is still moving in the next, and keeps within 45 degrees of his line until he has stopped. To pull up with no inertia takes a third of a cycle. It also ends when he is caught in a deep body of enemies.
    .reading = So riders either keep the last third of a cycle for stopping, or begin the next by covering at least the inertia in the table of rates. If their order leads on within those 45 degrees they simply follow it. Otherwise they are carried straight ahead first.
    .house = Any melee ends inertia, and so does ground that brings them down to a walk. Riders who are being carried on stop at the edge of an obstacle.

rule-move-turn = Turns and changes
    .printed = A sharp turn costs time, above all for a body of horse or of pikes, and so do dismounting and changing weapon. A wheel is paid for in movement. Men with 5 m or 7 m pikes only walk.
    .reading = A wheel costs the length of its longest arc. For horse and pikes, all the turns of one cycle are added together. Where two costs apply, the greater is paid.
    .house = A turn on the spot is free while its flank swings no farther than the free arc; the rest of that arc, like a wheel, is covered at a walk. All heavy horse dismount as slowly as knights. They are then heavy foot, and medium horse are medium foot, for the rest of the battle. A unit changes weapon all together. It may do so in a melee, and all its men then only hold in that cycle.

rule-move-ground = Ground
    .printed = Water, a marsh, a ravine or a mountain takes a cycle of preparation. Rough ground is crossed no faster than a quick step, except in flight; crops and ploughland do not count as rough. Heavy foot and horse cannot swim a river in armour. A dismantled engine or gun keeps to roads and tracks. An assembled one moves only near the fighting, as the umpire allows.
    .reading = The scenario marks out that ground. Horse has no quick step, so it crosses rough ground at a walk.
    .house = A unit prepares at the edge of every obstacle, steep slope, difficult ground or water, walls and fences included, and one preparation serves until it is 3 cm clear of such ground. Rough, built-up and difficult ground and water slow it and scatter it. An obstacle only slows it, until its last rank is over, and a steep slope does neither. Deep water is listed as impassable, but men may swim it. A road is free of all this. Wagons and engines enter neither water nor difficult ground. Armour takes time to put off or on, and men without it count as lightly armed. An engine takes time to assemble or dismantle, and a dismantled one may also be hauled over the ground marked for engines.

rule-move-order = Formed, crowd and scattered
    .printed = A unit is formed only while it stands: once it moves, it is a crowd. It is scattered by rough ground, though not by crops or ploughland, by more than 2 cycles of running, by a gallop, and by 3 cycles of melee.
    .house = Nobody is ordered to form: men who stand idle for whole cycles find their ranks by themselves. They must begin again if they fight, lose their nerve or have fugitives run through them. A crowd needs one cycle for each so many men or part of that number, and a scattered unit twice as long. A turn on the spot keeps the ranks; a wheel or dismounting breaks them.

rule-shoot-volley = Shooting
    .printed = Shooting comes after movement.
    .house = A unit shoots if it has stood for half the cycle with its weapons in hand: at the target that it was given, or else, if it shoots at will, at the nearest that it can. Each man throws two dice for each shot, and the shots are spread evenly over the enemy’s men. For each hit one die decides whether the man falls, and a natural 6 always fells him. All units shoot before anyone falls. Only bows shoot over friends, and nobody shoots into a melee. But men who stood for half the cycle before an attacker reached them shoot at him as he comes in, even if they were holding their fire. A massed target is one that is formed and large enough.

rule-shoot-weather = Weather
    .printed = Each battle has its weather.
    .house = Rain spoils the aim of crossbows, and handguns do not fire in it. In mud, all ground but a road is rough for horse. In fog, sight ends at a fixed distance.

medieval-rule-terrain-cover = { rule-terrain-cover }
    .printed = These figures are printed in the Napoleonic rules, for small arms.
    .house = We borrow them for the roll to hit. A unit has the best cover of the area under its centre, or of a wall, fence or crest close by that lies between it and the shooters. Cover adds nothing to a duel or to morale.

medieval-rule-guns-zones = The reach of guns and engines
    .printed = In the Napoleonic artillery tables a gun has four zones, and a fifth only from a height.
    .house = We borrow the zones of the lightest gun for every medieval gun and engine. It shoots only when it is assembled, and never over troops.

medieval-rule-guns-effect = The effect of guns and engines
    .printed = In the Napoleonic artillery tables one die gives the figures lost, by the target and the zone.
    .house = We borrow the column for round shot, and each figure is one man, whatever his armour. An engine needs several cycles for each shot. Cover other than a wood counts as one zone more.

medieval-rule-guns-woods = Guns and engines against woods
    .printed = In the Napoleonic artillery tables a target up to 15 cm inside a wood counts as one zone farther off, and one deeper in as two.
    .reading = Depth is measured along the line of the shot. Past the last zone there is no effect.
    .house = We borrow this too.

rule-melee-pairing = Who fights whom
    .printed = A melee is a number of separate duels. First strikes are settled first, then collisions, then the duels. Archers, crossbowmen and handgunners on foot, and the crews of guns, fight only to defend themselves.
    .house = The men on the side of a unit that is towards the enemy pair off with his, the nearest first and in order along the line. A man keeps his opponent until one of them falls or their units part. Those left over lap round, each onto the nearest enemy on the outside of his unit who can take one more. A man goes only so far for an opponent, and that much farther in each further cycle. Men step up from the rear as others fall, and once the melee has broken into single combats every rank joins in. Fugitives and those who fight only in defence never lap round. Wagons never attack. A unit leaves a melee only when it or its enemy backs away, flees or is wiped out.

rule-melee-first-strike = The first strike
    .printed = Men with spears or pikes strike before anyone else, the longest weapons first, and fell an enemy on a 5 or a 6. The source counts this to the cycle before the melee.
    .reading = Weapons of one length strike together, and a man who is felled by a longer one does not strike.
    .house = We throw it as an attack makes contact, for both sides, and only to a unit’s front. Everyone in a file whose weapon reaches strikes at the opponent of its front man, unless he has a duel of his own. In the first three cycles, formed pikes strike again at each rider who steps up to them. The lengths and the ranks are ours.

rule-melee-collision = Collisions
    .printed = A table says whether a rider knocks a footman down, and whether he engages another rider or goes past him. A man who is knocked down is wounded or killed. One who keeps his feet fights the rider, who has then lost his impetus.
    .house = That table is lost, and this one is ours. Each rider who comes in at a trot or a gallop throws a die against the man that he meets. If he knocks him down or goes past, he meets the next man in that file, for as many ranks as his inertia is long. He fights whoever stops him. Nobody rides past formed horse.

rule-melee-duel = The duel
    .printed = Each man throws a die and adds his coefficients for equipment, protection, weapon and tactics, and the higher total wins the throw. Formed foot that stands against a moving mass has +1. In the first cycle only, an attacking crowd has +1 for impetus, and horse at a trot or a gallop +1 for momentum. After 3 cycles the melee has broken into single combats, and formation and crowd no longer count.
    .reading = There is one throw in a cycle against each opponent, and two defeats in a row kill any man. A tie or a successful hold neither adds to a run of defeats nor ends it. Momentum comes on top of impetus.
    .house = The other coefficients are ours. Equipment counts once for medium troops and twice for heavy. A knife, a pike or a weapon that shoots adds nothing in a duel. Flank and rear count until the melee breaks up, and not against a unit that was itself attacking this enemy.

rule-melee-hold = Holding
    .printed = There are throws that a man can only survive. He and his opponent each throw a bare die, and he must at least equal his opponent’s.
    .reading = Less is a defeat, and more wins him nothing. If both men must hold, nothing is thrown.

rule-melee-striking = Striking weapons
    .printed = A mace, an axe, a hammer or a halberd has its coefficient only in every other cycle. In the cycle between, its man is swinging it back, and holds.
    .reading = He strikes in his first cycle.

rule-melee-outnumbered = One against several
    .printed = A footman fights no more than two enemies in a cycle, one after the other, and dies if he loses to both. A rider among foot fights up to four: two with all his coefficients, while against the others he holds. A rider among horse fights up to three, and only one of them in full.
    .house = He fights them in the order in which he took them on, and the first are those that he fights in full. A rider is among horse if any one of his opponents is mounted.

rule-melee-knights = Knights
    .printed = A fight with a knight goes by three throws in three cycles, and is won 2:1 or 2:0. Two wins in a row end it sooner. It lasts one cycle where one side is plainly the stronger, as a mounted knight is against a footman. If all of a man’s opponents change, the score starts again; if only some do, those who stay keep theirs.
    .reading = Plainly the stronger means a mounted knight against a footman who is no knight, and the first throw that is not tied decides it, either way. If the score is level after three throws, the next win decides.

rule-melee-fate = The fate of the fallen
    .printed = Those who fall are wounded or killed.
    .house = A die is thrown for a man who is felled by a shot, a first strike or a collision: he is killed, or else wounded. A knight who loses a duel is killed on the same throw, or else captured. Any other man who loses one is killed. All of them are out of the battle.

medieval-rule-morale-test = { rule-morale-test }
    .printed = Each cycle closes with a test of morale.
    .house = A unit tests if in this cycle it lost a tenth of its men, its leader or its banner, or had fleeing friends near it. The banner falls with its bearer. It throws a die and adds its spirit and its modifiers: losses count once for each full quarter of the men that it started with, and an attack in flank or rear counts until the melee breaks up. If it just fails, it leaves any melee and spends the next cycle backing away from the nearest enemy, or as nearly so as others let it, and takes no orders. If it fails badly, it flees. The crew of an engine never back away, and abandon it if they flee. All tests are worked out before any is thrown.

medieval-rule-morale-flight = { rule-morale-flight }
    .house = A fleeing unit is scattered and takes no orders. From the next cycle it makes for its own edge of the table, at the fastest gait that it has breath for, and is lost if it gets there. It tests its morale in each of those cycles, and rallies if it passes. Fugitives who are caught have no first strike and can only hold, and one defeat fells them; the rest run on. With no way out, they surrender.

## The words of the tables

book-legend = Each statement is marked printed (the source says so), reading (we read the source so) or house (we supply it). In the tables, † marks a reading and * a house figure.

book-cm = Centimetres
book-degrees = Degrees
book-cycles = Cycles
book-modifiers = Modifiers
book-width = width
book-depth = depth
book-zone = zone { $number }
book-level = level { $number }
book-none = none
book-dummy-width = a dummy’s width
book-dummy-depth = a dummy’s depth
book-look = drawn as
book-line-width = width as a line
book-new-kind = A new kind of terrain
book-other-values = Other values
book-from-pounds = from, pounds
book-calibres = Calibres, in pounds
book-heavy-from = a gun is heavy from
book-engine-calibre = an engine shoots as a gun of
book-quick-needs = a general of a quick nation
book-slow-needs = any other general
book-quick-nations = the quick nations
book-against-shooting = against shooting
book-alone = one man
book-crowd = a crowd
book-trot-inertia = trot’s inertia
book-gallop-inertia = gallop’s inertia
book-melee = melee
book-morale = morale
book-stand-off = a unit stops this short of an enemy
book-dead-ground = dead ground behind a wood or buildings
book-crest = this near a crest, one sees over it
book-behind-line = this near behind a wall, fence or crest, one is sheltered
book-kinds = Kinds of terrain
book-going = going
book-sight = sight
book-cover = What cover adds to each roll
book-road = a road adds
book-courage = Courage by class
book-bases = Bases, in centimetres
book-foot = on foot
book-horse = mounted
book-gun = gun
book-files = Figures abreast
book-rates = Centimetres a cycle
book-infantry = infantry
book-line = infantry in line
book-column = infantry in column or open order
book-square = square
book-light = light cavalry
book-medium = medium cavalry
book-heavy = heavy cavalry
book-close-order = close order
book-open-order = open order
book-foot-guns = foot guns, limbered
book-horse-guns = horse guns, limbered
book-guns-by-hand = guns by hand
book-general = general
book-incline = a line marches at full speed this far off its facing
book-form-pair = changing formation, for each pair of figures
book-limber = limbering or unlimbering
book-face-about = facing about
book-reform = Cycles to re-form after
book-fast-move = a fast move
book-improper-charge = an improper charge
book-short-charge = a proper charge that fell short
book-jostled = fugitives or bad ground
book-charges = Charges, in centimetres
book-proper = proper
book-improper = improper
book-approach-formed = approach
book-approach-open = open approach
book-run-in = run-in
book-extra-formed = extra
book-extra-open = open extra
book-charge-arc = a target farther off its facing must be turned to first
book-balk = it halts this short for each point missed
book-zones = Zones, in centimetres
book-each-zone = each zone
book-from-a-height = from a height
book-musket = musket
book-carbine = carbine
book-light-shot = under { $number } pounds: shot or shell
book-light-canister = under { $number } pounds: canister
book-heavy-shot = from { $number } pounds: shot or shell
book-heavy-canister = from { $number } pounds: canister
book-gun-losses = Guns: what 2D6 must reach
book-gun-modifiers = Modifiers for guns
book-musket-losses = Muskets: what 2D6 must reach
book-musket-modifiers = Modifiers for muskets
book-formed-infantry = formed infantry
book-formed-cavalry = formed cavalry
book-cavalry-or-limbered = formed cavalry, limbered guns
book-open-or-unlimbered = open order, unlimbered guns
book-infantry-or-battery = formed infantry, a battery
book-tires-after = a battery tires after firing for
book-rests-for = a battery recovers after resting for
book-masked-strip = The masked strip, as a part of the distance to the troops in front
book-results = Results
book-least-margin = by at least
book-figures-lost = figures lost
book-beaten = beaten
book-routed = routed
book-caught-fleeing = caught in flight
book-news = news of a general's death travels, in a cycle
book-test = The test
book-needs = a die, courage and modifiers must reach
book-general-within = its general counts within
book-support-within = a friend supports within
book-alone-beyond = it is alone with no friend within
book-flight-within = friends in flight dismay it within
book-same-way = friends face the same way within
book-risk = The least 2D6 for each fate
book-unhorsed = unhorsed
book-wounded = wounded
book-leaves-the-field = leaves the field
book-captured = captured
book-mortally-wounded = mortally wounded
book-successor = a successor takes over after
book-die = die { $number }
book-pounds = { $number } pounds
book-far-edges = The far edge of each zone, in centimetres
book-effect-close = Infantry in close order: figures lost to canister/shot/shell
book-effect-open = Open order and cavalry: figures lost to canister/shot/shell
book-ammunition = Ammunition
book-canister-for = gunners choose canister up to zone
book-caissons = caissons in a battery
book-location = Where it falls
book-equipment = What 2D6 must reach
book-gunners-lost = Gunners lost
book-woods = deeper in a wood than this is two zones farther
book-post = under Defend, a unit keeps within
book-courier = a courier rides, in a cycle
book-initiative = What 2D6 must reach
book-loses-nerve = he loses his nerve on this or less
book-march = a division marches, in a cycle
book-mounted-march = a mounted division marches, in a cycle
book-march-stops-at = it stops this far from the enemy
book-arrives = they arrive if a die reaches

medieval-book-needs = a die, spirit and modifiers must reach
medieval-book-incline = a unit goes this far off its facing without turning
medieval-book-cover = What cover adds to the roll to hit
medieval-book-flight-within = fleeing friends shake it within
book-per-cent = Per cent
book-men = Men
book-wagon-or-engine = wagon or engine
book-stay-put = for knights to stay where they are, they must reach
book-commander-within = the commander counts within
book-foot-rates = On foot and on wheels: centimetres a cycle, for one man/a crowd
book-horse-rates = On horseback: centimetres a cycle, for one man/a crowd
book-backwards = backwards
book-breath = a unit is out of breath after
book-rest = a unit has its breath back after
book-spurt = a spurt adds at most
book-pulling-up = pulling up
book-swerve = riders at speed leave their line by at most
book-turns = Turns
book-over-degrees = over so many degrees
book-cycles-lost = cycles lost
book-body-of-horse = a body of horse, in one cycle
book-horse-on-the-spot = horse, on the spot
book-foot-on-the-spot = foot, on the spot
book-dismount = medium horse dismounts
book-dismount-knight = a knight dismounts
book-change-weapon = changing weapon
book-free-arc = the free arc
book-preparation = preparing to cross
book-change-armour = putting armour off or on
book-rig-engine = assembling or dismantling an engine
book-scatters-after = a run scatters a unit after
book-forms-a-cycle = so many form in a cycle
book-missiles = Weapons
book-shots = shots
book-every = in so many cycles
book-pierces = piercing
book-ranges = The far edge of each range, in centimetres
book-short = short
book-middle = middle
book-long = long
book-to-hit = To hit: what 2D6 must reach
book-hit-modifiers = Modifiers to hit, besides cover
book-to-fell = To fell: what a die must reach
book-fell-modifiers = Modifiers to fell
book-lightly-armed = a lightly armed man
book-medium-armed = a medium armed man
book-heavily-armed = a heavily armed man
book-limits = Limits
book-quiver = shots that a man carries
book-shooting-arc = degrees to either side that a unit shoots
book-massed = men in a massed target, at least
book-fog = sight in fog
book-effect-on-ranks = Foot that is formed or in a crowd: men felled
book-effect-on-others = Any other target: men felled
book-engine-every = one shot in
book-lap = a man goes for an opponent, for each cycle of the melee
book-first-strike = it fells a man if a die reaches
book-long-weapons = Long weapons
book-metres = metres
book-ranks-that-strike = ranks that strike
book-knocks-down = To knock a footman down: what a die must reach
book-rider-meets-rider = Rider against rider
book-engages = they fight if a die reaches
book-coefficients = Coefficients
book-breaks-after = a melee breaks into single combats after
book-opponents = Opponents in a cycle
book-at-most = at most
book-in-full = fought in full
book-footman = a footman
book-rider-among-foot = a rider among foot
book-rider-among-horse = a rider among horse
book-knights-throws = the score decides after
book-killed = he is killed if a die reaches
book-flees-by = it flees if it misses by at least
book-rein-back = troops with no rate backwards back away by

part-gunners = the gunners
part-team = the team
part-gun = the gun
part-caisson = a caisson

nation-french = French
nation-british = British
nation-prussian = Prussians after 1810
nation-old-prussian = Prussians until 1810
nation-austrian = Austrians
nation-russian = Russians
nation-other = all others

screen-clear = clear
screen-low = as tall as trees
screen-knoll = a height, as tall as trees
screen-hill = a height, above the trees
screen-crest = hides its far side

terrain-hill = hill
terrain-steep-hill = steep hill
terrain-knoll = knoll
terrain-rise = rise
terrain-crest = crest
terrain-wood = wood
terrain-orchard = orchard
terrain-vineyard = vineyard
terrain-olive-grove = olive grove
terrain-rough = rough ground
terrain-field = field
terrain-crops = standing crops
terrain-ploughland = ploughland
terrain-mountain = mountain
terrain-ravine = ravine
terrain-marsh = marsh
terrain-water = open water
terrain-river = river
terrain-stream = stream
terrain-ditch = ditch
terrain-road = road
terrain-fence = fence
terrain-wall = wall
terrain-earthwork = hasty earthwork
terrain-redoubt = redoubt
terrain-farm = farm
terrain-village = wooden village
terrain-stone-town = stone town
