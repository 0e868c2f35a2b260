// Stands in for 'p5' in each lab's page, so that a site holds it once.
module.exports = self.p5;
