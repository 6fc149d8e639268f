mod prices;
mod remedies;
