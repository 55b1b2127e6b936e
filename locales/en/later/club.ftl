### The club: coming in, a member's home and account, and the list of members.

## Coming in

club-unnamed = The club
club-unfounded = This server has no club yet. Its host founds one by the link that the server prints as it starts.
club-shut = This server is for the members of its club. Sign in to play.
club-by-invitation = No account? Members join by invitation: ask the club’s coordinator for a link.
club-username = Username
club-username-hint = What you sign in with. No spaces.
club-password = Password
club-password-hint = At least { $least } characters. A few unrelated words make a good one.
club-new-password = New password
club-old-password = Present password
club-show = Show what is typed
club-name = Your name
club-name-hint = What the other members see.
club-forgotten = Cannot sign in?
club-forgotten-how = The club’s owner can give you a link to set a new password. So can the server’s host, by
club-too-many-tries = Too many tries. Wait a quarter of an hour, or ask the club’s owner for a link to set a new password.
club-found-title = Found your club
club-found-lead = This makes the first account on the server. As the owner you will invite the others.
club-found-go = Found the club
club-join-title = Join the club
club-join-lead =
    You are invited { $role ->
        [owner] to be an owner
        [coordinator] to be a coordinator
       *[member] to be a member
    }. With an account your battles follow you to any device, and you can play in the club’s campaigns.
club-join-go = Join the club
club-join-again = You are already signed in as { $name }. This would make a second account, and use up the link.
club-reset = Set a new password
club-reset-lead = You will be signed in here, and signed out everywhere else.
club-reset-go = Save and sign in
club-seat-sign-in = This browser holds no seat in that battle. If you fight it as a member of the club, sign in and it will open.
club-no-seat = You have no seat in that battle. If you began it by a link, open it in the browser that you played in, and claim it on the club’s page.
club-sign-out = Sign out
club-still-in = You are still signed in.

## A member's pages

club-tab-home = Home
club-tab-members = Members
club-tab-account = Account
club-tab-settings = Settings
club-campaigns = Campaigns
club-new-campaign = Start a campaign
club-no-campaigns = There are none yet. A coordinator starts them.
club-no-campaigns-yours = There are none yet. Start one on a map, or a league.
club-campaign-due = Your orders are due
club-campaign-battle = Your battle waits
club-campaign-vacant = Seats are free
club-campaign-gathering = Not yet begun
club-campaign-waiting = No orders due
club-campaign-running = Under way
club-campaign-over = Over
club-seats-taken = { $taken } of { $seats } seats taken
club-turn = Turn { $turn } of { $last }
club-round = Round { $turn } of { $last }
club-you-play = You play
club-run-by = Coordinator: { $name }
club-no-battles = None yet. Any battle that you begin or join while signed in will be here, on every device.
club-loose = Held by this browser alone
club-loose-lead = These were begun or joined without an account. Claim those that are yours, and they will follow you to your other devices.
club-claim = Claim
club-claim-all = Claim them all
club-claim-refused = { $title } cannot be claimed: the seat is another member’s, or you have another part in that battle.
club-first-steps = First steps
club-step-name = Name the club
club-step-invite = Invite its members
club-profile = Name and language
club-language = Language
club-language-en = English
club-language-ru = Русский
club-save = Save
club-saved = Saved
club-change-password = Change the password
club-password-changed = Changed. Your other devices are signed out.
club-wrong-old-password = That is not your present password.
club-devices = Devices
club-devices-lead = Left yourself signed in somewhere? This signs out every device, and this one too. Your battles wait for you.
club-sign-out-everywhere = Sign out everywhere
club-club-name = The club’s name
club-casual = Allow casual battles
club-casual-hint = Anyone who can reach the server may then play, save scenarios and open records with no account. Without it, only members may.

## Members and invitations

club-role = Role
club-role-member = Member
club-role-coordinator = Coordinator
club-role-owner = Owner
club-may-member = Plays in battles and campaigns.
club-may-coordinator = Also starts and runs campaigns, and invites members.
club-may-owner = Also gives roles, resets passwords and removes members.
club-member-name = Name
club-joined = Joined
club-search = Find a member
club-count =
    { $count ->
        [one] One member
       *[other] { $count } members
    }
club-found = Found { $count } of { $all }
club-manage = Manage
club-set-role = Set the role
club-lost-password = A lost password
club-reset-how = Whoever opens the link chooses a new password for { $username }, so give it to nobody else.
club-make-reset = Make a reset link
club-reset-link = Reset link
club-link-lasts = Copy it now: it is not shown again. It works once, until { $until }.
club-removal = Removal
club-removal-lead = The account is closed and signed out everywhere. Records of battles stay. This cannot be undone.
club-keep = Cancel
club-remove = Remove from the club…
club-remove-sure = Remove { $name }
club-invite = Invite somebody
club-invite-note = Who it is for
club-invite-note-hint = Optional: a note for the list of invitations. Each person needs a link of their own.
club-invite-go = Make an invitation
club-invite-link = Invitation link
club-unused = Invitations not yet used
club-no-invitations = There are none.
club-anybody = No note
club-until = Until { $until }
club-revoke = Revoke

## Refusals

trouble-wrong-password = The username or the password is wrong.
trouble-bad-password = A password has from { $least } to { $most } characters, and is not the username.
trouble-bad-username = A username has up to { $most } letters, digits and the signs . _ - @, with no spaces.
trouble-username-taken = Another member has that username. Choose another.
trouble-name-taken = Another member has that name. Add a surname or an initial.
trouble-unknown-link = This link has been used, has lapsed, was revoked or is cut short. If you used it yourself, sign in; otherwise ask for another.
trouble-unknown-member = The club has no such member.
trouble-last-owner = The club must have an owner. Make somebody else one first.
