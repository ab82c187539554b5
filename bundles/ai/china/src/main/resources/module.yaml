id: china
kind: ai
version: 0.1.0
title: Chinese National Military Council
help: >
  Trades space for time, holds its mountain capitals, and attacks only with great superiority.
seats: [china]
