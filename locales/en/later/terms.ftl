### The terms of a battle, as they are chosen and as they are shown to whoever joins.

clock = Clock
clock-kind-none = No clock
clock-kind-evening = Minutes a cycle
clock-kind-post = By post: days a cycle
clock-kind-daily = By post: a daily deadline
clock-length = Time for each cycle
clock-hour = Time of the deadline
clock-lead-none = A cycle is fought when everyone has committed.
clock-lead-minutes = When time runs out, saved drafts are played as they stand.
clock-lead-daily = Each cycle has at least half a day. At the deadline, saved drafts are played as they stand.
clock-none = none
clock-each = { $length } a cycle
clock-daily = daily at { $time }
clock-daily-abroad = daily at { $time } in { $zone }, which is { $yours } your time

terms-clock = Clock: { $clock }.
terms-teams = Teams
terms-players = Players a side
terms-a-side =
    { $players ->
        [1] One player a side
       *[other] Up to { $players } a side
    }
terms-teams-lead = Each commands his own brigades. An empty seat holds nobody up.
terms-umpire = I will umpire
terms-umpire-lead = You take no side, see everything and rule on disputes. Players can also agree to invite one later.
terms-single = One player a side.
terms-seats = Teams of up to { $blue } against { $red }.
terms-seated = Seated: { $names }.
terms-no-umpire = No umpire: nobody sees both sides.
terms-an-umpire = There is an umpire, who sees both sides and may change the table.
terms-named-umpire = { $name } is the umpire, who sees both sides and may change the table.
own-name = Your name
own-name-optional = optional
own-name-save = Save

join-title-captain = You are challenged to a battle
join-title-ally = You are asked to join a team
join-title-umpire = You are asked to umpire a battle
join-title-transfer = Take up a seat on this device
join-offer-captain = You will lead the { $army }. No account is needed: this browser keeps your seat.
join-offer-ally = You will lead part of the { $army }. No account is needed: this browser keeps your seat.
join-offer-umpire = You will see both sides, and all that you do goes into the record with your reason.
join-offer-transfer = Somebody already holds this seat ({ $army }), and has seen all that it sees.
join-transfer-share = His device will keep it too.
join-transfer-move = His device will lose it when you join.
join-vouched = You need a link from each side, opened in the same browser.
join-awaiting = One side has vouched for you. Open the other side’s link in this browser to take your seat.
