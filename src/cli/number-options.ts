import { InvalidArgumentError } from 'commander';
import { parseNumber } from '../formats/tables/numbers';

function checked(isFit: (value: number) => boolean, advice: string): (text: string) => number {
  return (text) => {
    const value = parseNumber(text.trim());
    if (!isFit(value)) throw new InvalidArgumentError(advice);
    return value;
  };
}

export const countOption = checked((value) => value >= 0, 'Give a number from 0.');
export const rankOption = checked(
  (value) => Number.isInteger(value) && value > 0,
  'Give a whole number from 1.',
);
export const probabilityOption = checked(
  (value) => value >= 0 && value <= 1,
  'Give a number from 0 to 1, or a percentage such as 5%.',
);
