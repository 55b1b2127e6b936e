### The web client's own words. Those of the game are in game.ftl and rules.ftl.

## Everywhere

other-language = Русский
language-unreachable = That language could not be fetched. Reload the page when the server is back, and try again.
close = Close
loading = Loading…
loading-battle = Unrolling the map…
try-again = Try again
to-start = To the start page
page-unknown = There is no such page.
page-no-seat = This browser holds no seat in that battle. Open it in the browser that you played in, or ask for an invitation.
page-crashed = This page has failed. Your battle is safe on the server.
offline = No connection. Your orders are kept here, and will be sent when it is back.
forgetful = This browser cannot store your seat. If you close the page, you will lose it.
cycle =
    { $cycle ->
        [0] Deployment
       *[other] Cycle { $cycle }
    }
cycle-of =
    { $cycle ->
        [0] Deployment
       *[other] Cycle { $cycle } of { $cycles }
    }

## The start page and invitations

start-title = Tin soldiers, secret orders, honest dice
start-lead = Play the computer, or send a friend a link. Both sides write orders at once, the armies move together, and your browser checks every die.
start-opponent = 1. Choose your opponent
start-battle = 2. Choose a battle and your army
opponent-computer = Play the computer now
opponent-cadet-level = Easy
opponent-cadet-lead = Goes by the drill book. Best for your first battle.
opponent-officer-level = Medium
opponent-officer-lead = Tries out several plans before each move.
opponent-marshal-level = Hard
opponent-marshal-lead = Thinks longest, and weighs the most plans.
opponent-person = Or play a person
opponent-friend = A friend
opponent-friend-level = By link
opponent-friend-lead = You get a link to send. Nobody needs an account.
bot-cadet = Cadet
bot-officer = Officer
bot-marshal = Marshal
bot-random = Scatterbrain
bot-stand = Sentry
bot-rush = Hothead
against-bot = Against the computer: { $bot }
against-friend = Against a friend, by link
period-napoleonic = Napoleonic wars
period-napoleonic-lead = Battalions, squadrons and batteries.
period-medieval = Middle Ages
period-medieval-lead = Every figure is a man, and a melee is many duels.
period-rules = Its rules
start-size = Units: { $blue } against { $red } · Cycles: { $cycles }
start-command = Lead the { $army }
start-my-battles = My battles
start-no-battles = None yet. Those that you begin or join in this browser will be kept here.
standing-uninvited = No opponent yet
standing-due = Your orders
standing-waiting = Waiting for the enemy
standing-won = Victory
standing-lost = Defeat
standing-drawn = A draw
invite-title = Invite your opponent
invite-lead = Send this link; it works once. You can deploy while you wait.
invite-link = Invitation link
invite-renew = Cancel this link and make another
invite-bot = Or play the computer.
invite-bot-lead = This cancels the link.
join = Join the battle
join-own = This is your own invitation. If you join, you will play both sides.
join-back = Back to my side

## The head of the battle, and its menu

enemy-absent = No opponent yet
enemy-thinking = The enemy is writing orders
enemy-ready = The enemy is ready
enemy-bot-thinking = { $bot } is thinking
enemy-bot-ready = { $bot } is ready
enemy-over = The battle is over
pane-army = Army
pane-orders = Orders and log
panes = Panels
pane-army-list = Show or hide the list of units
pane-lower = More room for the table
pane-raise = More room for the panel
skip-to-orders = Skip to the orders
skip-to-log = Skip to the log
skip-to-commit = Skip to committing
menu = Menu
menu-briefing = Briefing and score
menu-help = Controls
menu-replay = Replay, and why it happened
menu-invite = Invitation
menu-offer-draw = Offer a draw
menu-withdraw = Withdraw from the field
menu-resign = Resign
confirm-offer-draw = If the enemy accepts, the battle ends at once with no winner.
confirm-withdraw = The enemy wins, and your surviving troops are saved. This cannot be undone.
confirm-resign = The enemy wins at once. This cannot be undone.
confirm-cancel = Fight on
briefing = Briefing
briefing-victory = Break half the enemy’s army, or lead on points after cycle { $cycles }. Each enemy figure lost is worth { $enemy_lost }.
briefing-weather = Weather: { $weather }.
medieval-briefing-victory = Break half the enemy’s army, or lead on points after cycle { $cycles }. Each man that he loses is worth { $enemy_lost }.
briefing-saved = Each figure that you bring off is worth { $saved }: move into the exit, and order it to leave the field.

## The table

table = The table. The army list and the log tell the same in words.
table-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table-own-zone = Your deployment zone
table-enemy-zone = The enemy’s zone
table-exit = Exit
table-engine-ground = Assembled engines may move here
table-entry = { $unit }, cycle { $cycle }
table-length = { $length } cm
table-ruler = Ruler
table-ranges = Arcs of fire and charge reach
table-zoom-in = Zoom in
table-zoom-out = Zoom out
table-melee = Zoom to a melee
table-closer = Look closely
medieval-table-ranges = Ranges of shot and reach of an attack
table-whole = The whole table
ground-level = level { $level }
ground-ice = ice
ground-hides = blocks sight
ground-muskets = muskets
medieval-ground-muskets = shooting
ground-shot = shot
ground-canister = canister
ground-shell = shell
ground-melee = melee
ground-morale = morale
replay-earlier = The cycle before
replay-later = The cycle after
replay-play = Play
replay-pause = Pause
replay-present = Skip to the present
replay-moment = Moment in the cycle
replay-now = Now
hint-deploy = Drag your units into place within your zone, or commit them as they stand.
hint-drag = Drag a unit to move it. Drop it on an enemy to charge or fire.
medieval-hint-drag = Drag a unit to move it, or onto an enemy to attack or shoot. Double-click it to see its men.
hint-selected = Drag to move, and use the round handle to turn. Press an enemy to attack.
hint-aim-point = Press where it should go. More presses add waypoints; Esc finishes.
hint-aim-pose = Press where it should stand.
hint-aim-facing = Press where it should face.
hint-aim-unit = Press a marked unit, here or in a list. Esc finishes.
hint-aim-edge = Press the edge of the table where the march comes in, then choose whom he takes along.
hint-ruler = Drag to measure.
hint-past = This is the past. Press the table to return to the present.

## The army and its orders

army = Army
army-all = all
army-select-command = Select all under { $general }
army-ordered = Has an order
army-objection = Its order is not allowed
army-enemy = Enemy in sight: { $units }
army-markers = Unknown markers: { $markers }
unit-class = class { $class }, courage { $courage }
unit-figures = { $figures } of { $of } figures
medieval-unit-figures = { $figures } of { $of } men
unit-spirit = spirit { $courage }
unit-commander = commands the army
kit-knight = knight
kit-shield = shield
kit-pavise = pavise
kit-sidearm = { $weapon } or { $sidearm }
man-fallen = fallen
man-fights = Fights
man-beaten = Lost the last throw: one more defeat will fell him.
man-winding-up = Winding up: he can only hold in the next cycle.
unit-calibre = { $calibre }-pounders
unit-dummy = A dummy. Keep it out of sight, and the enemy cannot tell it from a real unit.
unit-unseen =
    { $marker ->
        [none] The enemy does not see it.
       *[other] The enemy sees only marker { $marker }.
    }
unit-arrives = Expected in cycle { $cycle }.
unit-under-orders = Order in force:
unit-halted = halted
unit-courier = courier brings { $order }
unit-flanking = On a flank march. It may arrive from cycle { $cycle } on.
orders = Orders
orders-selection = Selection
orders-several = Units selected: { $units }
orders-deselect = Deselect
orders-none = No order: it stands where it is.
orders-targets = Target
orders-remove = Remove: { $step }
orders-gait = Gait
orders-reach = Up to { $length } cm in a cycle
orders-halt = Halt
orders-first-cycle = To arrive from cycle
orders-shares = The figures are shared among the sides in these proportions.
orders-share-front = Front
orders-share-right = Right
orders-share-rear = Rear
orders-share-left = Left
orders-time = Time used in this cycle
orders-takes =
    { $cycles ->
        [1] { $percent }% of the cycle
       *[other] takes { $cycles } cycles
    }
orders-when-charged = If charged
medieval-orders-when-charged = If attacked
medieval-orders-hold-fire = Do not shoot
orders-hold-fire = Hold fire
orders-show = Show to the enemy
orders-undo = Undo
orders-redo = Redo
odds-against = Against { $target }
commit =
    { $cycle ->
        [0] Commit deployment
       *[other] Commit orders
    }
commit-sending = Sending…
commit-waiting = Your orders are sealed. Waiting for the enemy.
commit-take-back = Take back
commit-strike = Remove the orders that are not allowed
commit-slips = Warnings

## The log and the dice

log = Log
log-empty = Nothing has happened yet.
log-earlier = Fetching the earlier cycles…
log-deployed = Both armies have taken the field.
log-quiet = No shot was fired.
medieval-log-quiet = No blow was struck.
log-against = { $man } against { $foe }
log-throws = Every throw ({ $rolls })
log-steady = Tests of nerve passed: { $tests }.
log-house =
    { $count ->
        [1] { $terms } ({ origin-house })
       *[other] {"["}house: { $terms }]
    }
log-holds = holds
log-end = The end
log-lot = A tie is broken by lot.
log-roll = { $unit }: { $roll }.
log-passed = { $passed } of { $rolls }
log-passed-fire-hit =
    { $passed ->
        [0] no hit
        [one] { $passed } hit
       *[other] { $passed } hits
    }
log-passed-hit = { log-passed-fire-hit }
log-passed-fire-loss =
    { $passed ->
        [0] no loss
       *[other] { $passed } of { $rolls }
    }
log-dice = Dice { $faces }. Check them
log-proof = How these dice were thrown
log-news = Latest result
log-result = { cycle } is over.
log-result-losses = { $side }: figures lost, { $figures }.
medieval-log-result-losses = { $side }: men lost, { $figures }.
log-result-bloodless = No losses.
seal-sound = Dice checked: { $rolls }
seal-broken = The dice do not check
seal-how = Before each cycle the server binds itself to a secret number, and each player adds a random one of his own. The dice follow from these, so nobody at the table can foresee or steer them.
seal-thrown = This browser has thrown each die again for itself.
seal-throwing = This browser is still fetching the earlier cycles, to throw their dice again.
seal-checking = Checking the dice…
seal-waiting = Sealed rolls, to be checked when the battle ends: { $rolls }.
seal-fault-share = In cycle { $cycle } the server did not use the number that it had promised.
seal-fault-nonce = In cycle { $cycle } the server did not use the number that this browser sent.
seal-fault-dice = In cycle { $cycle } a die was not what the numbers give.
luck = Luck

## The result

score-points = Points
score-objectives = Objectives held
score-enemy-lost = Enemy losses
score-saved = Troops brought off
score-out-of-action = Figures lost or fleeing
medieval-score-out-of-action = Men lost or fleeing
score-of = { $part } of { $whole }
result-show = Result and record
result-download = Download the record
result-again = New battle
result-verify = The record holds every order and every die. Anyone can check it with

## The rulebook

rulebook = Rulebook
link-to-rule =
    { $origin ->
        [none] § { $rule }
       *[other] § { $rule } ({ $origin })
    }
rulebook-title = The Napoleonic rules
medieval-rulebook-title = The medieval rules
rulebook-search = Search the rules
rulebook-none = No rule has those words.
rulebook-of-battle = As this battle is played, with its scenario’s house rules
chapter-table = The table
chapter-cycle = The cycle
chapter-sight = Sight
chapter-marker = Markers
chapter-battle = Beginning and end
chapter-scale = Scale
chapter-nerve = Self-possession
chapter-shoot = Shooting
chapter-troops = Troops
chapter-move = Movement
chapter-charge = Charges
chapter-fire = Fire
chapter-guns = Artillery
chapter-melee = Melee
chapter-morale = Morale
chapter-terrain = Terrain
chapter-general = Generals
chapter-command = Command
mark-printed = The source says so.
mark-reading = We read the source so.
mark-house = The source is silent, and we supply it.

## Refusals, by their codes

trouble-unreachable = The server does not answer. Check your connection, and that it is running.
trouble-malformed = The server did not understand this page. Reload it.
trouble-too-large = That is more than the server takes at once.
trouble-too-many = The limit of { $most } has been reached. If it is a battle that will not open, close it in other tabs.
trouble-rate-limited = Too much at once. Wait a moment and try again.
trouble-not-found = The server has no such address.
trouble-foreign-origin = The server does not expect to be reached at this address. Its host should set --public-url.
trouble-hello-first = The connection began badly. Reload the page.
trouble-unknown-scenario = The server has no such scenario.
trouble-unknown-seat = This seat is no longer yours. It was given up, emptied by the captain or the umpire, or moved to another device; or else the battle has been removed.
trouble-unknown-invitation = This invitation is not valid. It may be cut short or cancelled: ask for a new link.
trouble-seat-taken = This invitation has been used, and the seat is taken.
trouble-secret-in-use = This browser’s key already holds another seat.
trouble-battle-over = The battle is over.
trouble-wrong-opening = That came too late: the cycle has moved on.
trouble-stale-revision = Your orders were changed in another tab. Those are shown now.
trouble-already-committed = Your orders are committed. Take them back to change them.
trouble-not-committed = There are no committed orders to take back.
trouble-illegal-orders = These orders are not allowed.
trouble-no-draw-offer = No draw is on offer.
trouble-unavailable = The server could not save that. Try again in a moment.
trouble-fault = The server has met a fault of its own. Nothing was changed.
trouble-busy = The server is reading other records. Try again in a minute.
trouble-too-slow = The file took too long to arrive.
