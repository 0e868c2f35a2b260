// Each answer is one name from the diagram. Write it between the quotes.
export const answers = {
  // Which class has a Tank?
  hasATank: '',
  // Which class does Pad extend?
  padExtends: '',
  // Which interface does Lander implement?
  landerImplements: '',
  // Which member of Tank is private?
  privateInTank: '',
};

// The diagram as text. --> is a thin arrow. --|> and ..|> have hollow heads, and ..|> is dashed.
//
//   Mission --> Lander      Mission ..|> Game
//   Mission --> Pad         Lander ..|> Drawable
//   Lander --> Tank         Pad --|> Rectangle
//
// Its boxes, without the members that your code has already:
//
//   Mission   -pad: Pad {readOnly}
//   Lander    -tank: Tank {readOnly}
//   Pad       +constructor()
//   Tank      -fuel: number
//             +level(): number
//             +burn(ms: number): void
