old diver: 2 power, conquer
