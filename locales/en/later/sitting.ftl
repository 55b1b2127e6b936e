### A battle between people: its clock, agreements, seats and chat.

## The clock

clock-left = Time left
clock-due = Due { $at }
clock-held = The clock is stopped
clock-warning = Time is running out. Your draft will be played as it stands.
hold-paused = Play is paused. You can still write orders.
hold-umpire = The umpire has paused play. You can still write orders.
hold-until = It goes on { $at }.
hold-disputed = The clock is stopped until the umpire answers a dispute.
hold-empty-seat = The clock starts when both sides have a player.
hold-deserted = Nobody has played for some cycles. The clock starts again with a commit.
late-draft = { cycle }: your time ran out, and your draft was played.
late-standing = { cycle }: your time ran out, and your units kept to their standing orders.
late-ally = { cycle }: a team-mate’s time ran out.
late-enemy = { cycle }: the enemy’s time ran out.
tidings = News
after-ruling = Look over your orders, and commit them.
after-rewind = The cycle is to be played again, with new dice. Write its orders afresh.

## Agreements

propose = Propose
propose-lead = Each of these takes the enemy’s agreement, and goes into the record. Clock: { $clock }.
propose-kind-pause = Pause
propose-kind-resume = Resume play
propose-kind-adjourn = Adjourn
propose-kind-clock = Change the clock
propose-kind-umpire =
    { $other ->
        [true] Invite another umpire
       *[false] Invite an umpire
    }
propose-lead-pause = The clock stops, and no cycle is fought, until you agree to resume.
propose-lead-resume = The clock goes on from where it stopped.
propose-lead-adjourn = A pause that ends by itself at a set time.
propose-lead-clock = For this cycle and all that follow.
propose-lead-umpire = He will see both sides, and rule on disputes. Each side sends him a link.
propose-until = Play on from
propose-resume = Offer to resume
proposal-draw = a draw
proposal-pause = a pause
proposal-adjourn = to adjourn until { $until }
proposal-resume = to resume play
proposal-clock = a change of clock ({ $clock })
proposal-umpire = to invite an umpire
proposal-rematch = a rematch with the sides swapped
proposal-made = You have offered { $what }.
proposal-received = The enemy offers { $what }.
proposal-declined = The enemy declines { $what }.
proposal-captain = Your captain answers.
proposal-accept = Accept
proposal-decline = Decline
proposal-take-back = Take back the offer
rematch = Rematch, with the sides swapped
rematch-enter = To the rematch
claim-lead = The enemy has stopped playing.
umpire-awaited = The umpire needs a link from each side.
umpire-link = Get the link
umpire-two-links = He takes his seat once he has opened this link and the enemy’s.

## Disputes

flag = Flag it
flag-roll = one roll
flag-lead = The clock stops until the umpire answers. The enemy learns only that you have flagged something.
flag-no-umpire = This battle has no umpire, so the clock goes on. Your flag goes into the record, and the captains can agree to invite one.
flag-reason = What is wrong?
flag-how = To point at a moment, first stop the replay there. To point at a roll, press its dice in the log.
dispute-open = A dispute awaits the umpire’s answer.
dispute-unheard = A dispute is open, and there is no umpire to answer it.
dispute-drop = Withdraw it

## Seats

seat-empty = empty seat
seat-kept = kept from the last battle
seat-you = you
seat-here = here
seat-away = away
seat-bot = the computer
seat-captain = captain
seat-in = committed
seat-writing = writing orders
seat-invite = Invite
seat-renew = New link
seat-link = Link for { $name }
seat-promote = Make captain
seat-remove = Remove
seat-remove-lead = His seat stops working, and his units come to you until somebody else takes it.
seat-leave = Leave
seat-leave-lead = You lose this seat, and your side plays on without you.
seat-sure = Empty the seat
take-command = Take command
take-command-lead = Your captain has stopped playing.
team-awaited = Not yet in: { $names }.
team-in = Your team-mates are in.
team-no-units = You have no units. Your captain deals them out.
deal = Who commands what
deal-lead = Give out a brigade, or open it for single units. Whoever gains or loses one commits again.
deal-to = Commander of { $name }
deal-whole = all under { $name }
deal-all-rest = all with no general
deal-rest = No general
deal-units =
    { $units ->
        [one] { $units } unit
       *[other] { $units } units
    }
deal-shared = Shared
deal-empty = { $name } (empty)

## Chat

channels = Who hears it
channel-side = Your side
channel-side-heard = To your side alone
channel-table = Everyone
channel-table-heard = To everyone at the table
channel-umpire = Umpire
channel-umpire-heard = To your side and the umpire
channel-army = { $army }
channel-army-heard = To the { $army } alone
talk-message = Message
talk-send = Send
talk-attach = Attach a ping or an arrow
talk-show = Show on the map
talk-earlier = Earlier messages
talk-empty = Nothing has been said here. Chat is kept out of the record.
talk-pointed =
    { $unit ->
        [none] { $name } marks the map.
       *[other] { $name } marks the map, { $length } cm from { $unit }.
    }

## Being told, and spectators

alerts = In this browser
alerts-lead = The tab’s title shows when the battle waits for you. While the page is open and you are looking elsewhere, it can also call you.
alerts-popup = With a notification
alerts-chime = With a sound
alerts-no-insecure = Browsers give notifications only to pages that come by HTTPS, and this one does not.
alerts-no-absent = This browser does not give notifications to pages.
alerts-no-denied = Notifications are blocked for this site. The browser’s settings can allow them.
watch-revoke = Show the spectators out, and make a new link
watch-revoked = The old link no longer works.
