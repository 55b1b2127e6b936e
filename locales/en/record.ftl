## Checking a record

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
check-key = The key's fingerprint:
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

## Receipts

receipts = Receipts
receipts-how = The server signs a receipt for your orders and for each result, and this browser keeps them: { $count } so far. If the record is ever rewritten, they will show it.
receipts-save = Download the receipts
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

seal-fault-lot = In cycle { $cycle } the umpire’s lot was not what the promised number gives.
seal-elsewhere = Orders replaced elsewhere
seal-elsewhere-how = In cycle { $cycle } the orders that were committed here were not the ones played. They were replaced from another device, or became a draft again. If you did not expect that, tell the host.
seal-breached = The receipts do not check
seal-fault-key = The server now signs with another key than it did when you sat down.
seal-fault-unsigned = In cycle { $cycle } the server gave a receipt that does not hold for what it sent.
seal-fault-altered = In cycle { $cycle } the server signed for other orders than this browser sent.
seal-fault-rewritten = The server has signed two different accounts of cycle { $cycle }. This browser keeps both.
seal-restored = The server says that it was restored from a backup. If that lost cycles which you had played, it would raise this alarm just as cheating would. You can play on.
seal-advice-receipts = Download the receipts, and tell your opponent and the host.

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

## One roll

proof-faces = Dice
proof-read = read as { $values }
proof-modifiers = Terms
proof-total = Total
proof-enough = which is enough
proof-short = which is not enough
proof-rule = Rule
proof-address = Address
proof-open-key = Open key
proof-sealed-key = Sealed key
proof-waiting = It is revealed when the battle ends, and this roll is checked then.
proof-again = Thrown again
proof-same = The same
proof-differs = Not the same
proof-making = What the key is made of
proof-battle = Battle
proof-opening = Opening
proof-share = The server's number
proof-nonce = { $side ->
    [blue] Blue's number
   *[red] Red's number
}
