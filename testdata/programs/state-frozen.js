console.log(Object.isFrozen(Math));
Object.freeze(Math);
