'use client';

// A second boundary keeps the navigation on screen when one page fails.
export { default } from '../error';
