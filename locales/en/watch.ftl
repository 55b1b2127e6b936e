menu-spectators = Invite spectators
watch-how = Anyone who has this link can watch the battle, and afterwards read its record. While it lasts he sees only what both sides see, so he has nothing to tell your enemy.
watch-link = Spectators' link
watch-lead = You are watching, and see only what both sides see.
watch-over = The battle is over. See the result
watch-unknown = This link is to no battle on this server. It may be cut short, or revoked.
