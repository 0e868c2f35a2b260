import { pageData } from '../../../grader/pages/page-data.ts';
import type { ReviewData } from '../report-data.ts';
import { ReviewPage } from './review-page.ts';

new ReviewPage(pageData<ReviewData>()).open();
