mod battles;
mod drill;
