### The result of a battle. The score's rows are in ui.ftl.

## Who won, and why. $points are the winner's; $against, $out and $strength the loser's.

result-winner = The { $winner } won
result-no-winner = Neither side won
result-when =
    { $cycle ->
        [0] before the first cycle
       *[other] after cycle { $cycle }
    }
result-won =
    { $ending ->
        [broken] The { $loser } broke in cycle { $cycle }, with { $out } of their { $strength } { result-heads } lost or in flight.
        [points] On points, { $points } to { $against }, { result-when }. { result-lead }
        [withdrawal] The { $loser } withdrew from the field { result-when }, and saved the survivors.
        [resignation] The { $loser } resigned { result-when }.
        [claim] The { $loser } stopped playing { result-when }, and the battle was claimed.
       *[ruling] The umpire ruled so { result-when }.
    }
result-heads =
    { $book ->
        [medieval] men
       *[napoleonic] figures
    }
result-lead =
    { $lead ->
       *[objectives] The objectives counted most.
        [enemy_lost] The enemy’s losses counted most.
        [saved] The troops brought off the field counted most.
    }
result-drawn =
    { $ending ->
        [broken] Both armies broke in cycle { $cycle }.
        [points] The points were level, { $points } to { $against }, { result-when }.
        [agreed-draw] The commanders agreed a draw { result-when }.
        [claim] Both sides stopped playing { result-when }.
       *[ruling] The umpire ruled it a draw { result-when }.
    }

## The sheet

result-watch = Watch the replay
result-link = Anyone with this link can see the result and the whole battle.
result-field = The field at the end
result-score = Score and objectives
result-unheld = nobody’s
result-strength = Strength by cycle
result-unfought = The battle ended before a cycle was fought.
result-chart = A chart of how much of each army was neither lost nor fleeing after each cycle. After cycle { $cycle }: { $summary }. The table below has every figure.
result-cycle = Cycle
result-breaks = The army breaks
result-figures = As a table
result-losses = Figures lost
medieval-result-losses = Men lost
result-notables = Among the losses:
result-unscathed = Units without loss: { $units }
result-record = The record
result-end-no-figures-left = destroyed
result-end-guns-taken = guns taken
result-end-gun-smashed = gun smashed
result-end-gun-abandoned = gun abandoned
result-end-fled-the-table = fled the field
result-end-surrendered = surrendered
result-end-fleeing = fleeing
result-end-saved = marched off
result-end-removed = { place-removed }
result-end-waiting = never came up
result-fate-killed = killed
result-fate-wounded = wounded
result-fate-captured = captured
result-fate-leaves-the-field = left the field
result-fate-mortally-wounded = mortally wounded

## Luck

luck-thrown = { $dice ->
    [0] No dice yet.
    [one] 1 die, showing { $mean }.
   *[other] { $dice } dice, averaging { $mean }. Fair dice average 3.5.
}
luck-tests = Rolls that succeeded: { $rolled } of { $rolls }, against { $expected } expected.
luck-melee = Pips thrown in melee: { $rolled }, against { $expected } expected.
luck-ordinary = Nothing unusual.
luck-somewhat-lucky = Somewhat lucky.
luck-somewhat-unlucky = Somewhat unlucky.
luck-very-lucky = Very lucky.
luck-very-unlucky = Very unlucky.
luck-extreme-lucky = Extraordinarily lucky.
luck-extreme-unlucky = Extraordinarily unlucky.
luck-often = Fair dice do at least this { $way } about 1 time in { $times }.
luck-rarer = Fair dice do this { $way } less than 1 time in { $times }.
luck-caution = With fair dice, up to one battle in five has a “very” somewhere here. Luck does not show that dice are crooked: throwing them again does.
