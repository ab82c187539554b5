# One roll of a ten-sided die, plus the last roll's `carry`, picks a column for the whole world.
# `advance` is how many boxes the impulse marker moves after each impulse in that weather.
letters: {F: fine, R: rain, T: storm, S: snow, B: blizzard}

chart:
  jan-feb:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          S  S  S  S  S  B  B  B  B  B  B  B
      north-temperate: R  R  S  S  S  S  S  S  B  B  B  B
      mediterranean:   F  F  F  F  R  R  R  R  T  T  S  S
      north-monsoon:   F  F  F  F  F  F  F  F  F  F  F  R
      south-monsoon:   F  R  R  R  T  T  T  T  T  T  T  T
      south-temperate: F  F  F  F  F  F  F  F  F  F  R  R
    advance:           2  2  3  3  3  3  3  3  4  4  4  4
    carry:             0  0  0  0  0  0  0  1  1  2  2  2
  mar-apr:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          F  R  R  T  T  S  S  S  S  B  B  B
      north-temperate: F  F  F  R  R  R  S  T  T  S  S  B
      mediterranean:   F  F  F  F  F  F  R  R  R  T  T  T
      north-monsoon:   F  F  F  F  F  F  F  R  R  T  T  T
      south-monsoon:   F  F  F  F  R  R  R  R  T  T  T  T
      south-temperate: F  F  F  F  F  F  F  R  R  R  T  T
    advance:           2  2  2  2  2  2  3  3  3  3  3  4
    carry:             0  0  0  0  0  0  0  1  1  1  2  2
  may-jun:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          F  F  F  F  F  F  F  R  R  T  T  S
      north-temperate: F  F  F  F  F  F  F  F  R  R  R  T
      mediterranean:   F  F  F  F  F  F  F  F  F  F  R  R
      north-monsoon:   F  F  F  F  R  R  R  T  T  T  T  T
      south-monsoon:   F  F  F  F  F  F  F  F  R  R  R  T
      south-temperate: F  F  F  F  R  R  R  R  T  T  T  S
    advance:           1  1  1  1  1  1  1  1  2  2  2  2
    carry:             0  0  0  0  0  0  0  0  0  1  1  1
  jul-aug:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          F  F  F  F  F  F  F  F  F  R  R  T
      north-temperate: F  F  F  F  F  F  F  F  F  F  R  R
      mediterranean:   F  F  F  F  F  F  F  F  F  F  F  F
      north-monsoon:   F  R  R  R  T  T  T  T  T  T  T  T
      south-monsoon:   F  F  F  F  F  F  F  F  F  F  F  R
      south-temperate: F  F  R  R  R  R  T  T  T  S  S  S
    advance:           1  1  1  1  1  1  1  1  1  1  2  2
    carry:             0  0  0  0  0  0  0  0  0  0  1  1
  sep-oct:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          F  F  F  F  R  R  R  T  T  S  S  S
      north-temperate: F  F  F  F  F  F  R  R  R  T  T  S
      mediterranean:   F  F  F  F  F  F  F  F  R  R  R  T
      north-monsoon:   F  F  F  F  R  R  R  R  T  T  T  T
      south-monsoon:   F  F  F  F  F  F  F  R  R  T  T  T
      south-temperate: F  F  F  F  F  R  R  R  R  T  T  T
    advance:           1  1  1  1  2  2  2  2  2  3  3  3
    carry:             0  0  0  0  0  0  1  1  1  2  2  2
  nov-dec:
    zones: #           1  2  3  4  5  6  7  8  9  10 11 12
      arctic:          F  R  T  S  S  S  S  S  B  B  B  B
      north-temperate: F  F  F  R  R  T  S  S  S  B  B  B
      mediterranean:   F  F  F  F  F  R  R  R  R  T  T  S
      north-monsoon:   F  F  F  F  F  F  F  F  R  R  R  T
      south-monsoon:   F  F  F  F  R  R  R  T  T  T  T  T
      south-temperate: F  F  F  F  F  F  F  F  R  R  R  T
    advance:           2  2  2  2  2  3  3  3  3  4  4  4
    carry:             0  0  0  0  0  1  1  1  1  2  2  2
