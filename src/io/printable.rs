//! Turns values into text. Integers are formatted here, eight digits at a time.

use std::fmt::Arguments;
use std::io::Write;

/// What a [`Writer`](super::Writer) can write: any integer, `bool`, `char`, text, or
/// `format_args!`.
pub trait Printable {
    /// Appends the text of `self`.
    fn print(self, buffer: &mut Vec<u8>);
}

impl Printable for &[u8] {
    #[inline]
    fn print(self, buffer: &mut Vec<u8>) {
        buffer.extend_from_slice(self);
    }
}

impl Printable for &str {
    #[inline]
    fn print(self, buffer: &mut Vec<u8>) {
        self.as_bytes().print(buffer);
    }
}

impl Printable for bool {
    #[inline]
    fn print(self, buffer: &mut Vec<u8>) {
        (if self { "true" } else { "false" }).print(buffer);
    }
}

impl Printable for char {
    fn print(self, buffer: &mut Vec<u8>) {
        self.encode_utf8(&mut [0; 4]).as_bytes().print(buffer);
    }
}

impl Printable for String {
    fn print(self, buffer: &mut Vec<u8>) {
        self.as_bytes().print(buffer);
    }
}

/// Makes each type before the `=>` printable, by converting its value to a printable type.
macro_rules! print_as {
    ($($from:ty),+ => |$value:ident| $printable:expr) => {$(
        impl Printable for $from {
            #[inline]
            fn print(self, buffer: &mut Vec<u8>) {
                let $value = self;
                $printable.print(buffer);
            }
        }
    )+};
}

print_as!(u8, u16, u32, usize => |number| number as u64);
print_as!(i8, i16, i32, isize => |number| number as i64);
print_as!(u128, i128 => |number| number.to_string());
print_as!(&u8, &u16, &u32, &u64, &u128, &usize, &bool, &char, &&str => |item| *item);
print_as!(&i8, &i16, &i32, &i64, &i128, &isize => |item| *item);
print_as!(&String => |text| text.as_str());

impl Printable for Arguments<'_> {
    fn print(self, buffer: &mut Vec<u8>) {
        let _ = buffer.write_fmt(self);
    }
}

impl Printable for i64 {
    fn print(self, buffer: &mut Vec<u8>) {
        if self < 0 {
            buffer.push(b'-');
        }
        self.unsigned_abs().print(buffer);
    }
}

impl Printable for u64 {
    // The compiler ignores a plain `#[inline]` here once a binary calls this from two places.
    #[inline(always)]
    fn print(self, buffer: &mut Vec<u8>) {
        const GROUP: u64 = 100_000_000;
        if self < 10 {
            return buffer.push(b'0' + self as u8);
        }
        let (upper, lowest) = (self / GROUP, self % GROUP);
        if upper == 0 {
            return print_leading(lowest, buffer);
        }
        if upper < GROUP {
            print_leading(upper, buffer);
        } else {
            print_leading(upper / GROUP, buffer);
            buffer.extend_from_slice(&eight_digits(upper % GROUP).to_le_bytes());
        }
        buffer.extend_from_slice(&eight_digits(lowest).to_le_bytes());
    }
}

/// The character `0` in each of eight bytes.
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Prints a positive `group` of up to eight digits, with no zeros in front.
#[inline]
fn print_leading(group: u64, buffer: &mut Vec<u8>) {
    let text = eight_digits(group);
    let zeros = (text ^ ZEROS).trailing_zeros() / 8;
    buffer.extend_from_slice(&(text >> (8 * zeros)).to_le_bytes());
    buffer.truncate(buffer.len() - zeros as usize);
}

/// The text of `group` as exactly eight digits, with the first digit in the lowest byte.
#[inline]
fn eight_digits(group: u64) -> u64 {
    let four = |number: u64| u64::from(FOUR_DIGITS[number as usize]);
    four(group / 10_000) | (four(group % 10_000) << 32) | ZEROS
}

/// The four digits of each number below 10,000, one digit in each byte. The first digit is in the
/// lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut number) = ([0; 10_000], 0);
    while number < 10_000 {
        table[number] = (table[number / 10] >> 8) | ((number as u32 % 10) << 24);
        number += 1;
    }
    table
};
