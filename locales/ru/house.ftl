### The rest of these words are in later/house.ftl.

house-rules = Домашние правила
