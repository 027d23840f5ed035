//! Reads text in whichever encoding an editor or a spreadsheet saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::Text;

const MAX_FILE_MIB: u64 = 16;

/// UTF-8, UTF-16 or CP949 as text with `\n` line ends. Damaged bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let text = match evident_encoding(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => utf8_or_cp949(bytes),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Decodes a regular file that is small enough to be source code or a statement.
pub fn read(path: &Path) -> Result<String, Text> {
    let shown = path.display();
    let failed = |error| unreadable(path, &error);
    // Asked before opening, since opening a FIFO waits for a writer.
    let metadata = path.metadata().map_err(failed)?;
    if metadata.is_dir() {
        return Err(failed(io::ErrorKind::IsADirectory.into()));
    }
    if !metadata.is_file() {
        return Err(text!("This is not a regular file: {shown}", "일반 파일이 아닙니다: {shown}"));
    }
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    let file = File::open(path).map_err(failed)?;
    if file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)? as u64 > limit {
        return Err(text!(
            "The file is larger than {MAX_FILE_MIB} MiB: {shown}",
            "파일이 {MAX_FILE_MIB} MiB보다 큽니다: {shown}"
        ));
    }
    Ok(decode(&bytes))
}

/// Words the reason that a file could not be read.
pub fn unreadable(path: &Path, error: &io::Error) -> Text {
    let path = path.display();
    match error.kind() {
        io::ErrorKind::NotFound => {
            text!("There is no such file: {path}", "파일이 없습니다: {path}")
        }
        io::ErrorKind::PermissionDenied => {
            text!("No permission to read this file: {path}", "파일을 읽을 권한이 없습니다: {path}")
        }
        io::ErrorKind::IsADirectory => {
            text!("This is a folder, not a file: {path}", "파일이 아니라 폴더입니다: {path}")
        }
        _ => text!("Cannot read {path}: {error}", "파일을 읽을 수 없습니다: {path} ({error})"),
    }
}

/// The encoding that a file's start gives away: by a BOM, or by UTF-16's zeros beside ASCII.
pub(super) fn evident_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let units = || bytes.chunks_exact(2).take(2048);
    let little = units().filter(|unit| matches!(unit, [1..128, 0])).count();
    let big = units().filter(|unit| matches!(unit, [0, 1..128])).count();
    let common = little.max(big) * 8 >= units().count() && little.max(big) > 2 * little.min(big);
    common.then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

pub(super) fn utf8_or_cp949(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if is_cp949(bytes) { EUC_KR } else { UTF_8 };
    encoding.decode_without_bom_handling(bytes).0
}

/// Whether the bytes make more sense as CP949 than as damaged UTF-8.
pub(super) fn is_cp949(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        // CP949 often forms two-byte UTF-8 by chance, and longer sequences hardly ever.
        whole += chunk.valid().chars().filter(|letter| letter.len_utf8() > 2).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    let damage = || EUC_KR.decode_without_bom_handling(bytes).0.matches('\u{fffd}').count();
    whole < broken && damage() < broken
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::Locale;

    const CODE: &str = "# 가장 큰 글자\ndef solution(name):\n    return 0\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{CODE}");
        for text in [CODE, &marked, &CODE.replace('\n', "\r\n"), &CODE.replace('\n', "\r")] {
            assert_eq!(decode(text.as_bytes()), CODE);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()), CODE);
            }
        }
        assert_eq!(decode(&EUC_KR.encode(CODE).0), CODE);
    }

    #[test]
    fn a_damaged_byte_costs_one_character() {
        for intact in [CODE.as_bytes(), &EUC_KR.encode(CODE).0] {
            assert_eq!(decode(&[intact, b"\xff\n"].concat()), format!("{CODE}\u{fffd}\n"));
        }
    }

    #[test]
    fn folders_missing_files_and_huge_files_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = |path: &Path| read(path).unwrap_err().get(Locale::En).to_owned();
        let file = folder.path().join("big.py");
        assert!(refusal(folder.path()).contains("folder"));
        assert!(refusal(&file).contains("no such file"));
        File::create(&file).unwrap().set_len((MAX_FILE_MIB << 20) + 1).unwrap();
        assert!(refusal(&file).contains("larger than"));
    }

    proptest! {
        #![proptest_config(crate::seeded::config(256))]

        #[test]
        fn any_bytes_give_text_with_plain_line_ends(bytes: Vec<u8>) {
            prop_assert!(!decode(&bytes).contains('\r'));
        }
    }
}
