guide-title = Reaching a friend
guide-home = On the same network
guide-home-open = A friend on your Wi-Fi can scan this code, or open this link:
guide-home-which = This computer has several addresses:
guide-home-firewall = If it does not open, let Tinfield through this computer’s firewall. Hotel and guest networks often keep their devices apart; use a tunnel there.
guide-home-closed = This computer is { $address } on your network, but the server listens to nobody there. Stop it and start it like this. No battle is lost, and the link here will change to suit.
guide-home-none = The server’s computer is on no home network that it can find.
guide-tunnel = Far away, for an evening: a tunnel
guide-tunnel-lead = A tunnel lends this computer a public address for as long as it runs. Install either of these programs, and run it beside the server:
guide-server = Far away, for weeks: a small server
guide-server-lead = A laptop that sleeps stops the battle. The smallest rented server is enough, and is always there. The manual’s page docs/hosting.md sets one up.
address-label = Paste the address that it prints, or leave this empty for none.
address-save = Use this address
address-by-command = Then give the server the address that it prints. This needs no restart:
address-now = Links now point at { $url }

move-lead = Your seat is kept in this browser. A link takes it to your phone or to another computer, with the orders that you have written.
move-how = What becomes of this device
move-share = Play on both.
move-share-lead = This device keeps the seat too.
move-move = Play only there.
move-move-lead = Every other device loses the seat when the link is used.
move-make = Make the link
move-again = Make a new link
move-link = Link to your seat
move-secret = Whoever opens it first has your seat, so send it only to yourself. It works once, within a day, and a new link cancels it.

moved-title = This server has a new address.
moved-lead = If you played here before, this browser still keeps your seats under the old one.
moved-fetch = Fetch my seats from { $address }
moved-asked = The old address opens in another tab. If it shows an error, this browser kept no copy of that page; ask the umpire or your captain to seat you again.
moved-none = This browser has no seats from that address.

trouble-not-host = This page’s key to the server has lapsed. Run “tinfield address --link” and open the link that it prints.
trouble-bad-address = That is not an address. It should look like https://example.org/
