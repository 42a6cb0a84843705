# Without it, a tank's shield soaks up the whole fight and a healer has nothing to do.
name: {en: Defiant, de: Trotzig}
icon: defiant
stacks: 4
percent: {damage: 70}
