#![no_main]

tinfield_fuzz::fuzz!(campaigns);
