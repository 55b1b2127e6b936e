## The console

console = The umpire’s console
console-truth = The truth
console-pane-players = Players
console-pane-orders = Orders
console-pane-units = Units
console-pane-rulings = Rulings
console-pane-log = Log
console-pane-talk = Chat
console-awaited =
    { $count ->
        [0] Everyone is in
       *[other] Waiting for { $names }
    }
console-paused = Play is paused
console-empty = Send each player his link
console-gathering = Waiting for the players to come to the rematch
console-missed =
    { $army }: time has run out { $cycles ->
        [one] in the last cycle
       *[other] in the last { $cycles } cycles
    }.
console-now = The orders now being written
console-result = The result and the record

## Acts. Each has a name, which is also its button, and a lead in its dialog.

act-reason = Reason, for the record
act-moved-on = The battle has moved on since you began this. Look at the table, and press again if you still mean it.
act-army = Army
act-until = Until
act-pause = Pause
act-pause-lead = The clock stops and no cycle is resolved. The players can still write orders, but cannot end your pause.
act-pause-timed = Go on by itself at a set time
act-resume = Resume
act-resume-lead = The clock runs again. If both sides are in, the cycle is resolved at once.
act-deadline = Set the deadline
act-deadline-lead = It holds for the orders now being written. After the next cycle, or a ruling on the table, the clock decides again.
act-deadline-timed = These orders have a deadline
act-clock = Change the clock
act-clock-lead = It holds from now on.
act-force = Force the cycle
act-force-lead = It is resolved now, as if time had run out. Whoever is not in plays his draft, or else his standing orders.
act-vacate = Reassign
act-vacate-lead = He loses the seat at once, on every device. You can then invite a substitute, who finds the troops and the draft as they are.
act-promote = Make captain
act-promote-lead = He will deal out his side’s units, and resign, claim and agree for it.
act-assign = Deal out the units: { $army }
act-revoke-tickets = Show the spectators out
act-revoke-tickets-lead = Their link stops working. You can hand out a new one.
act-lot = Cast a lot
act-lot-gist = For what the rules do not cover.
act-lot-lead = Everyone reads the question and the outcomes. The server promised its number before you asked, and each player’s browser checks it.
lot-question = Question, for the record
lot-outcomes = Outcomes, all equally likely
lot-outcome = Outcome { $number }
lot-strike = Strike out outcome { $number }
lot-more = Another
lot-die = A die
lot-yes = Yes
lot-no = No
act-tell = Tell one side
act-tell-gist = A deserter, a dispatch, a rumour.
act-tell-lead = Only that side reads the message and the reason until the battle ends. The other learns that you made a ruling.
tell-message = Message
act-weather = Change the weather
act-weather-gist = Rain, mud or fog.
act-weather-lead = It holds from this cycle on, and both sides are told.
act-rewind = Rewind
act-rewind-gist = Fight an earlier cycle again, with new dice.
act-rewind-lead = Nothing is deleted: the first try stays in the record and the replay. Orders are written afresh, and the dice are new. The players will remember what they have seen.
rewind-to = Go back to just before
act-declare = Declare a result
act-declare-gist = End the battle here.
act-declare-lead = This is final, and releases the whole record to everyone.
declare-winner = Victory: { $army }
declare-draw = A draw
rulings-lead = Every act goes into the record with your reason. One that changes the table makes both sides’ orders drafts again.
rulings-replay = Any cycle so far, as anyone saw it.

## Units

units-lead = Press a unit on the table, or drag it. The N key goes through them.
units-seen = seen by the enemy
units-unseen = unseen by the enemy
act-move = Move it
act-bring-on = Bring it on
act-move-lead = To move it, drag it, or use the arrow keys with Q and E. It leaves its order and any melee behind.
move-east = East, cm
move-north = North, cm
move-facing = Facing, °
move-left = Turn left
move-right = Turn right
act-alter = Alter
act-alter-lead = If the enemy does not see the unit, he learns only that you made a ruling.
alter-figures = Figures
alter-formation = Formation
alter-class = Class
alter-courage = Courage
medieval-alter-courage = Spirit
alter-states = States
act-remove = Remove
act-remove-lead = It can be brought on again. A general with troops under him leaves in sight of all, and a successor follows.
remove-lost = Count it among its side’s losses
act-reveal = Reveal
act-reveal-lead = The enemy is shown it for what it is until the next cycle ends, and reads your reason. A dummy is exposed.
act-add = Add a unit
add-verb = Add it
add-lead = Press the table where it is to stand. The enemy hears of it only when he sees it.
add-kind = Type
add-name = Name
add-weapon = Weapon
add-general = General
add-no-general = None

## Disputes

dispute-by = A dispute from { $name }
dispute-waits =
    { $count ->
        [one] A dispute holds the clock.
       *[other] { $count } disputes hold the clock.
    }
dispute-read = Read it
dispute-answer = Answer, for the record
dispute-public = Let both sides read the answer
act-answer = Answer

## Why an act cannot stand

improper-battle-over = The battle is over.
improper-words = A reason, message or name must have from 1 to { $most } characters, on one line.
improper-nothing-changes = That would change nothing.
improper-no-such-unit = There is no such unit.
improper-overlaps = It would stand on { $other }.
improper-not-for-its-type = A unit of that type cannot be so.
improper-no-such-state = It cannot be given that state: { $status }.
improper-figures = It must have from 1 to { $most } figures.
improper-courage = That must be from { $least } to { $most }.
improper-fleeing = It is fleeing, and takes no formation until it has rallied.
improper-not-on-table = It is not on the table.
improper-leads-flank-march = He leads a flank march. Bring on or remove his troops first.
improper-no-such-general = Its general must be one of its side’s, and outrank it.
improper-army-full = The army has as many units or figures as one may have.
improper-not-deployed = That must wait until both sides have deployed.
improper-no-such-opening = The battle has had no such step.
improper-outcomes = A lot must have from 2 to { $most } outcomes.
improper-too-many = The record takes no more than { $most } of these.
improper-record-full = The record is nearly at its size limit.
