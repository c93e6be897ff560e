"""The monkey's actions and checks. Every module here is imported automatically.

`ACTIONS` maps functions of the monkey to their weights, which add up to about 100 over all modules.
`CHECKS`, if there is one, lists functions that run after every action.
"""
