### The club, as far as any page may need it. The rest is in later/club.ftl.

club = Club
club-sign-in = Sign in
club-yours = Your campaigns, and battles from other devices
club-to-campaign = Back to the campaign
menu-propose-closed = Pause or clock
trouble-signed-out = You are not signed in. Sign in, and try again.
trouble-members-only = This server is for the members of its club. Sign in first.
trouble-not-your-role = Your role in the club does not allow that.
trouble-closed-battle = This battle belongs to a campaign, which alone lets people in.
