export const answers = {
  hasATank: 'Lander',
  padExtends: 'Rectangle',
  landerImplements: 'Drawable',
  privateInTank: 'fuel',
};
