extends: next
shapes:
  chevron: {turn: 180}
