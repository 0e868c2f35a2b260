import { pageData } from '../../../grader/pages/page-data.ts';
import type { ClassData } from '../report-data.ts';
import { ClassPage } from './class-page.ts';

new ClassPage(pageData<ClassData>()).show();
