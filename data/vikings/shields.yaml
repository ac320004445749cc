# The three sizes of shield in Age of Vikings. With less STR than `str`, the shield skill is halved.

- {name: small, str: 8, max-hp: 8, damage: 1D3, base: 10}
- {name: medium, str: 12, max-hp: 16, damage: 1D6, base: 15}
- {name: large, str: 12, max-hp: 20, damage: 1D6, base: 15}
