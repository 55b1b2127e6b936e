mod dice;
mod signatures;
mod typescript;
mod vectors;
