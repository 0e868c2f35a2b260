import { describeWrongGames } from './wrong-games.ts';

describeWrongGames('noverlap');
describeWrongGames('dr-mario-basic');
describeWrongGames('dr-mario-extra', { isSlow: true });
