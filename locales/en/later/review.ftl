## Opening a record

review-title = Replay a battle
review-of = { $title }: replay
review-lead = Open the record of a battle from this server or any other. It is checked, and you can then see what each side knew, ordered and rolled.
review-choose = Choose a record
review-drop = or drop its file here: .jsonl, up to 256 MB
review-kept = The file is sent to this server, which keeps it for up to 7 days. While it is there, anyone who has your link can see the battle.
review-too-large = A record is at most 256 MB, and this file is larger.
review-reading = Reading and checking the record…
review-reading-steps = Unrolling the record: { $steps } of { $of }…
review-missing = Nothing to replay here
review-missing-lead = A battle opens by its link only once it is over. If the link was to a file, the server no longer holds it: open the same file, and the link works again.
review-missing-sign-in = If this battle is part of a campaign, only the club’s members can open it. Sign in, and you will be brought back here.
review-missing-campaign = If this battle is part of a campaign, it may still be kept from all but those who fought it.
review-unreadable = No cycle of this record can be shown
review-another = Open another record

trouble-unknown-review = The server no longer holds this record. Reload the page, and open its file again.
trouble-not-your-view = That view of the battle is not released until it ends.
trouble-no-such-step = No orders were resolved then.
trouble-not-a-record = This is not a battle’s record. Download one when a battle is over, and do not reformat it.
trouble-is-receipts = These are a player’s receipts. Open the battle’s record first, and check them under Checks.
trouble-record-format = This record is in a format that this version of Tinfield does not read.
trouble-not-receipts = This file is not a player’s receipts.
trouble-too-heavy = This record takes more time or memory than the server gives to one. Check it with “tinfield verify”.
trouble-unfit = The rules cannot be run on this record, whose units or scenario are not sound.

## The replay

review-viewer = Whose view
review-truth = The truth
review-knew = Known to { $army }
review-seal-sound = Sound record
review-seal-foreign = Sound, by another key
review-seal-unfought = Not fought again
review-doubt-unsound = This record is not sound: entry { $entry } fails. Nothing from there on can be trusted.
review-doubt-incomplete = This record is incomplete: it stops before the battle’s end.
review-doubt-side-view = This file is one side’s view of an unfinished battle, and is not verified.
review-see-checks = See the checks
review-to-battle = To the battle
review-to-result = Result
review-panes = Questions to the record
review-pane-log = Log
review-pane-orders = Orders
review-pane-follow = Unit
review-pane-markers = Markers
review-pane-why = Why?
review-pane-checks = Checks
review-stage-earlier = The stage before
review-stage-later = The stage after
review-cycle = Cycle
review-moment = Moment in the battle
review-after = Afterwards
review-unit = Unit
review-pick = Pick a unit…
review-marker = Marker { $marker }
review-what-if = What if?
review-link = Link
review-link-moment = Link to this moment
review-link-roll = Link to this roll
review-link-public = Anyone who has it can open the battle.
review-link-file = It works while this server holds the file, and again for anyone who opens the same file here.
review-link-campaign = It opens for those who fought the battle, and for the rest of the club once the campaign has ended.
review-link-own = Until the battle is over, it works only in this browser.
review-save = Save
review-making = Making it. A long battle takes some seconds…
review-file-report = The report
review-file-report-about = One page to print or send, in this language: maps, orders, rolls, luck and the verification.
review-file-case =
    { $cycle ->
        [0] Deployment as a case file
       *[other] Cycle { $cycle } as a case file
    }
review-file-case-about = Its position, orders and dice. Change any, and run it with “tinfield case”.
review-file-record = The record
review-file-record-about = The signed original, for “tinfield verify” or any other Tinfield server.

## Orders as received

received-at = Received { $time }.
received-revision = Revision { $revision }.
received-resolved = Resolved { $time }
received-to = to ({ $x }; { $y })
received-halt = Halt
received-standing =
    standing orders: { $hold ->
        [true] hold fire
       *[false] fire at will
    }, if attacked { $response }{ $show ->
        [true] , stay in view
       *[false] {""}
    }
received-none = No new orders.
received-secret = Its orders were a secret from this side.
received-not-yet = No orders have been resolved yet.
received-exactly = Exactly as received
received-late = Time ran out, and the draft was played.
received-draft = A draft, not yet committed.
received-unplayed = No orders were played in this step.
received-digest = The digest in its receipt:
received-nonce = The player’s random number:
received-note = A unit with no new order carries on with its old one. Points are in centimetres east and north.

## Following a unit, and the markers

follow-lead = Pick a unit here or on the table, and follow it through the battle.
follow-unseen = not in sight
follow-figures =
    { $figures ->
        [one] 1 figure
       *[other] { $figures } figures
    }
follow-hidden =
    { $marker ->
        [none] hidden from the enemy
       *[other] shown as marker { $marker }
    }
follow-ordered = Ordered: { $order }.
follow-carried = Carries on: { $order }.
markers-lead = What was really under each marker. Press one to see it on the table.
markers-lead-own = Your own markers, and those of the enemy’s that turned out to be troops.
markers-marker = Marker
markers-dummy = A dummy
markers-none = No markers.
markers-span =
    From { $from ->
        [0] deployment
       *[other] cycle { $from }
    }{ $fate ->
        [found] ; found out in cycle { $to }.
        [gone] ; in cycle { $to } it split into new markers, or left.
       *[kept] , and never found out.
    }

## Why?

why-lead = Pick a unit here or on the table, and a cycle below it. Then ask.
why-fire = Why no fire?
why-reach = Why did it not reach?
why-sight = Why seen, or unseen?
why-flight = Why did it flee?
why-answer = The answer
why-nothing = The question does not arise for it in this cycle.
why-more = Farther off: { $count } more
why-broke = Go to cycle { $cycle }, when it broke
why-pressed = Troops run if they fail their test while attacked or retreating, or are shattered and under fire.
why-own-view = Worked out from what this side saw. A measurement of troops on the move may be a millimetre out.

fact-unable = { $bar }
fact-unable-not-for-its-type = It has nothing to shoot with.
fact-unable-too-brief = It was on the move for the whole cycle.
fact-orders-unknown = Its orders are the enemy’s secret, so this is only what could be seen.
fact-absent = This side did not see it on the table in this cycle.
fact-held-fire = Its standing orders were to hold fire.
fact-stood = It was neither moving nor in melee for { $ticks } of the cycle’s 120 ticks.
fact-no-dice = Its front is too narrow to throw a die.
fact-no-enemy-in-sight = Its side saw no enemy troops, and a marker cannot be fired at.
fact-clear-shot = { $target }: a clear shot at { $range } cm, in zone { $zone }.
fact-no-shot =
    { $target }, at { $range } cm. { $bar }{ $ticks ->
        [0] {""}
       *[other] {" "}The shot was clear for only { $ticks } ticks.
    }
fact-no-shot-out-of-range =
    { $target }: out of range, at { $range } cm against a reach of { $reach } cm.{ $ticks ->
        [0] {""}
       *[other] {" "}The shot was clear for only { $ticks } ticks.
    }
fact-not-sent = It had no order to move or to attack.
fact-set-upon = It was sent at { $target }, { $gap } cm away. At best it covers { $reach } cm in a cycle.
fact-set-out = It had { $way } cm to go. On good ground, with no turn to make, it covers { $reach } cm in a cycle.
fact-target-moved = Meanwhile { $target } moved { $covered } cm.
fact-short = It covered { $covered } cm, and ended the cycle { $gap } cm short.
fact-arrived = It covered { $covered } cm, and got there.
fact-shown =
    { $shown ->
        [true] As the cycle ended, the enemy saw it for what it is.
       *[false] As the cycle ended, the enemy did not see it.
    }
fact-seen-by = { $other } sees it from { $range } cm.
fact-hidden-from = { $other }, at { $range } cm, does not see it. { $bar }
fact-point-in-view = { $other } sees this point from { $range } cm, but not the centre or the front corners of what stands there.
fact-open-fog = This battle has no fog of war.
fact-showed-itself = Its standing orders were to stay in view.
fact-already-fleeing = It was already fleeing as the cycle began.
fact-did-not-flee = It did not flee in this cycle.
fact-margin = Its side lost the melee by { $margin }. Troops are routed at { $flees_at } or more.
medieval-fact-margin = It missed the test by { $margin }. Men flee at { $flees_at } or more, and otherwise back away.

## Checks

proofs-record = The record
proofs-fought-here = This battle was fought on this server, which has checked itself. If you doubt the host, save the record and open it on another server.
proofs-uploaded = This record was brought as a file.
proofs-our-key = Its key is this server’s.
proofs-other-key = Its key is not this server’s.
proofs-live = The whole record is released, and can be verified, when the battle is over. Until then each open roll can be checked from the log.
proofs-receipts = Receipts
proofs-choose = Choose a player’s receipts
proofs-drop = or drop their file here. They expose a record that was rewritten and signed again.
proofs-kept = The receipts in this browser
proofs-luck = Luck
proofs-to-dice = Press any dice in the log to throw them again

## The report

report = Report of a battle
report-title = { $title }: report
report-battle = Battle
report-unfinished = The record stops before the battle’s end.
report-one-side = This is only what one side knew: { $army }.
report-verification = Verification
report-last-link = The last link of its chain:
report-no-proof = This report is not signed. The proof is the record that ends in this link: check it with “tinfield verify”.
report-rulings = Rulings
report-no-rulings = None.
report-by-the-rules = None. The rules themselves ended the battle.
report-concluded =
    The battle was ended between cycles, after { $cycle ->
        [0] no fighting
       *[other] cycle { $cycle }
    }.
report-deal = The deal of the hidden positions
report-map = { $title }: the table afterwards, north at the top
report-events = What happened
report-key = A small number ends the roll’s address. A roll that succeeded is underlined, and * marks sealed ones.
report-column-unit = Unit
report-column-roll = Roll and address
report-column-terms = Modifiers
report-column-faces = Faces
report-numbers = Opening { $opening }. The open share, the sealed share, and blue’s and red’s nonces:

## Checking a record, and receipts against it

soundness-sound = The record is sound
soundness-unfought = The record holds together, but was not fought again
soundness-incomplete = The record is incomplete
soundness-unsound = The record is not sound
check-chain = Chain
check-signatures = Signatures
check-commitments = Commitments
check-dice = Dice
check-resolution = Re-resolution
check-chain-passed = Passed. Entries in their places and unchanged: { $count }.
check-signatures-passed = Passed. Entries signed with the record's key: { $count }.
check-commitments-passed = Passed. Promises that the server made before the orders, and kept: { $count }.
check-dice-passed = Passed. Dice thrown again, with the same faces: { $count }.
check-resolution-passed = Passed. Steps fought again from the orders, with the same results: { $count }.
check-failed = Failed.
check-go = Go to that entry
check-key-advice = Compare it with the server's, since anyone can sign a record with a key of his own.
unchecked-stopped = Not checked from entry { $entry } on, where the record cannot be followed.
unchecked-other-engine = Not checked. Revision { $engine } of the rules fought this battle, and this server has revision { $ours }.
unchecked-side-view = Not checked. This is one side's view of a battle that is not over.
flaw = Entry { $entry } (line { $line }) { $flaw }.
flaw-incomplete = is missing or cut off
flaw-unreadable = cannot be read: { $detail }
flaw-format = is in record format { $detail }, which this version does not read
flaw-out-of-place = is not there: entry { $found } stands in its place
flaw-link = does not match its link in the chain, so it was changed or reformatted after it was written
flaw-signature = was not signed with the key in the header
flaw-scenario = has a scenario that cannot be played: { $detail }
flaw-expected = is not the kind of entry that comes next
flaw-after-the-end = comes after the end of the battle
flaw-unknown-unit = changes a unit that is not in the battle
flaw-shares = reveals other numbers than the server had promised
flaw-dice = has dice that its key does not give: roll { $address } shows { $shown }, not { $thrown }
flaw-illegal-orders = has orders for { $detail } that the rules do not allow
flaw-improper = is a ruling that the rules do not allow
flaw-lot-share = draws a lot with another number than the server had promised
flaw-lot-outcome = gives a lot another outcome than its number draws
flaw-refought = is not what the rules make of its orders and dice
receipts-of = { $side ->
    [blue] Blue's receipts
   *[red] Red's receipts
}
agreement-agree = They agree with the record. Receipts checked: { $count }.
agreement-contradict = They contradict the record, though one key signed both. Whoever holds that key has told two stories.
agreement-other-key = They were signed with another key than the record, so one of the two is not the server's. The fingerprint of theirs:
agreement-other-battle = They are of another battle.
agreement-forged = They are not all as the server signed them.
agreement-replaced = They do not account for some orders that the record plays. Ask the player whether he used another browser.
agreement-incomplete = They go further than the record can be followed.
finding = Entry { $entry }, { $kind ->
    [orders] for the orders
   *[result] for the result
}: { $bearing }.
findings-more = And { $count } more.
bearing-replaced = the record plays later orders, for which there is no receipt here. Either they came from another browser or an ally, or time ran out on a draft, or the server made them up
bearing-other-orders = the record has other orders, or another random number, than the server signed for
bearing-other-link = the record has another link than the server signed for, so it was rewritten
bearing-other-view = the server showed this side something other than the record holds
bearing-after-the-end = the record ends the battle before this
bearing-unreached = the record is cut off or damaged before this
bearing-forged = the server did not sign this receipt, so it shows nothing
