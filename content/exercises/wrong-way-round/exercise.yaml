rule: canTake
lesson: banqi/ranks
record: game=banqi&board=----/----/-Rn-/----/----/--p-/----/----&turn=red
free: [board, turn]
fault:
  from: return rankOf(piece) >= rankOf(target);
  to: |
    if (colourOf(piece) === 'black') {
      return rankOf(target) >= rankOf(piece);
    }
    return rankOf(piece) >= rankOf(target);
  culprit: black | rankOf(target) >= rankOf(piece)
cases:
  - board=-k--/gKm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gKm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cKp-/----/----/----/----/----/----&turn=red
  - board=-n--/cKp-/----/----/----/----/----/----&turn=black
  - board=-k--/gGm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gGm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cGp-/----/----/----/----/----/----&turn=red
  - board=-n--/cGp-/----/----/----/----/----/----&turn=black
  - board=-k--/gMm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gMm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cMp-/----/----/----/----/----/----&turn=red
  - board=-n--/cMp-/----/----/----/----/----/----&turn=black
  - board=-k--/gRm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gRm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cRp-/----/----/----/----/----/----&turn=red
  - board=-n--/cRp-/----/----/----/----/----/----&turn=black
  - board=-k--/gNm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gNm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cNp-/----/----/----/----/----/----&turn=red
  - board=-n--/cNp-/----/----/----/----/----/----&turn=black
  - board=-k--/gPm-/-r--/----/----/----/----/----&turn=red
  - board=-k--/gPm-/-r--/----/----/----/----/----&turn=black
  - board=-n--/cPp-/----/----/----/----/----/----&turn=red
  - board=-n--/cPp-/----/----/----/----/----/----&turn=black
