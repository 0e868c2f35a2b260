/** Parcel turns an imported stylesheet into a link in the page. */
declare module '*.css';
