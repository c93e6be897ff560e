"""What the monkey does. Every module here is found by itself.

`ACTS` maps functions of the monkey to their weights, which add up to about 100 over all modules.
`CHECKS`, if there is one, lists functions that run after every act.
"""
