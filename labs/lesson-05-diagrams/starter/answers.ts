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
