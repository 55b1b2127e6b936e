//! "Why?": what the rules made of one unit in a cycle that has been fought.
