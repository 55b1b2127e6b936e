## Giving orders: bodies of troops, overlays, odds, warnings, going on and rehearsal.

orders-advance = Advance
orders-turn-left =
    { $body ->
        [true] Wheel left
       *[false] Turn left
    }
orders-turn-right =
    { $body ->
        [true] Wheel right
       *[false] Turn right
    }
orders-abreast = Line abreast
orders-keep-step = Keep pace
orders-in-step = { $way }, keeping pace
orders-body =
    { $ordered ->
        [0] No orders: they stand where they are. Drag any of them to move them all.
       *[other] Under orders: { $ordered }. Cycles needed: { $cycles }.
    }
orders-more = Other manoeuvres
orders-where = Where to
orders-how-far = Distance in centimetres
orders-cm = cm
orders-which-way = Direction
orders-go = Set
orders-to = To { $place }
army-select-whole = Select the whole army
unit-nearest = Nearest enemy: { $enemy }, { $way }.
way-so-far = { $length } cm { $way }
way =
    { $degrees ->
       *[0] ahead
        [45] half right
        [90] to the right
        [135] right and back
        [180] to the rear
        [225] left and back
        [270] to the left
        [315] half left
    }

## Overlays

table-threats = The enemy’s reach
table-sight = Dead ground
table-several = Select several
hint-sight = Hatched ground cannot be seen from the eye. Click or drag to move it.
hint-several = Click units to add them, or drag a box round them.

## Odds

odds-volley =
    { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }, hit on { $needs }+, { odds-expected }
medieval-odds-volley =
    { $dice ->
        [one] { $dice } shot
       *[other] { $dice } shots
    }, hit on { $needs }+, { medieval-odds-expected }
odds-expected = { $expected } figures expected
medieval-odds-expected = { $expected } men expected to fall
odds-his-fire = His fire: { $fire }
odds-contact = Comes to grips: { $chance }
odds-reaches = reaches on { $needs } or more: { $chance }
odds-blows = { $blow }: { $rolls } × { $chance }
odds-his-blows = His { odds-blows }
odds-melee = Melee: wins { $wins }, even { $even }, loses { $loses }
odds-rout = Routs him: { $routs }. Is routed: { $routed }.
odds-duel = A duel’s throw: wins { $wins }, ties { $even }, loses { $loses }
odds-later = In cycle { $cycle }, if he stands still:
odds-none = It would not come to blows in the next few cycles.
odds-inspect = Select him

## Warnings

slips =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
slip-horse-against-square = It charges a steady square, { $other }.
slip-horse-against-spears = It rides at the formed spears of { $other }.
slip-flank-offered = { $other } could fall on its flank or rear.
slip-open-to-cavalry = Not in square, and within reach of { $other }.
slip-loose-before-horse = Not formed, and within reach of { $other }.
slip-still-limbered = Still limbered, with { $other } in range.
slip-still-dismantled = Still dismantled, with { $other } in range.
slip-square-under-guns = In square under the guns of { $other }.
slip-marching-under-fire = In column of march within range of { $other }.
slip-attacks-winded = It is winded, and attacks { $other }.
slip-holds-fire = It holds its fire, with { $other } in range.

## Going on

go-on = Go on until something happens
go-on-going = Going on until something happens…
go-on-stop = Stop
go-on-stopped = Something has happened
stir-fighting = { $unit }: fighting { $other }.
stir-shaken = { $unit }: shaken.
stir-threatened = { $unit }: threatened by { $other }.
stir-fired-on = { $unit }: under fire from { $other }.
stir-fired = { $unit }: fired at { $other }.
stir-sighted = Enemy sighted: { $unit }.
stir-cut-short = { $unit }: order cut short.
stir-arrived = { $unit }: arrived.
stir-order-received = { $unit }: new order received.
stir-finished = { $unit }: order carried out.

## Rehearsal

rehearse = Rehearse this cycle
rehearsal = Rehearsal
rehearsal-about = A trial with throwaway dice. It changes no orders, and nobody else sees it.
rehearsal-how = Order either side: drag the enemy as you think he will move, then try it. Markers stand still.
rehearsal-try = Try it
rehearsal-again = Roll again
rehearsal-change = Change orders
rehearsal-leave = Leave the rehearsal
rehearsal-throw =
    Trial { $number } of these orders.{ $dropped ->
        [0] { "" }
       *[other] { " " }Left out as not allowed: { $dropped }.
    }
rehearsal-failed = The server did not answer.
