// In a page, a game's `import p5 from 'p5'` leads here. p5 is itself a CommonJS module.
module.exports = require('./browser-p5.ts').p5;
