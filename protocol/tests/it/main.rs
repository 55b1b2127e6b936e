mod campaign;
mod dice;
mod rulings;
mod signatures;
mod typescript;
mod vectors;
