topic: Manual
# The search box is mostly the readers', so these pages come last in it, with a label.
search: {boost: 0.000000001}
tags: [Manual]
