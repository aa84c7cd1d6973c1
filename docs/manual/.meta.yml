topic: Manual
# The search box is the readers', and every page downloads its index.
search: {exclude: true}
