# A new band has one of these strengths, each as likely.
strengths: [1, 1, 1, 2, 2, 3]

# What an occupying unit takes off its country's number.
garrison: {corps: 1, division: 0.5}

# Bands appear on railways, at mines and works, and in this terrain.
cover: [forest, jungle, mountain, swamp]

# A country is tested in the turns when the die shows one of its `rolls`. It has no more than `most`
# bands at a time. One that is `restless` rises even against the power whose own land it is.
countries:
  china: {number: 24, most: 6, rolls: [1, 2, 3, 5, 6, 8, 9]}
  ussr: {number: 30, most: 8, rolls: [1, 3, 4, 5, 7, 8, 10]}
  yugoslavia: {number: 9, most: 4, rolls: [2, 3, 4, 6, 7, 9, 10]}
  france: {number: 8, most: 3, rolls: [1, 4, 6, 9]}
  poland: {number: 6, most: 2, rolls: [2, 5, 7, 10]}
  greece: {number: 5, most: 2, rolls: [1, 5, 8, 10]}
  italy: {number: 4, most: 2, rolls: [3, 7]}
  spain: {number: 8, most: 3, rolls: [2, 4, 8]}
  turkey: {number: 6, most: 2, rolls: [3, 6, 9]}
  united-kingdom: {number: 8, most: 3, rolls: [2, 6, 10]}
  norway: {number: 3, most: 1, rolls: [4, 8]}
  finland: {number: 6, most: 2, rolls: [1, 7]}
  philippines: {number: 5, most: 2, rolls: [2, 6, 9]}
  burma: {number: 3, most: 1, rolls: [3, 10]}
  malaya: {number: 3, most: 1, rolls: [5, 7]}
  netherlands-east-indies: {number: 3, most: 1, rolls: [1, 8]}
  french-indochina: {number: 4, most: 2, rolls: [4, 9]}
  india: {number: 4, most: 2, rolls: [5, 10], restless: yes}
  manchukuo: {number: 5, most: 2, rolls: [4, 7], restless: yes}
  ethiopia: {number: 4, most: 2, rolls: [1, 6], restless: yes}
