//! `banrye completions`

use clap::{Arg, ArgMatches};
use clap_complete::Shell;

use super::{Command, Status, Stop, Terminal};

pub const COMMAND: Command = Command { name: "completions", define, run };

fn define(terminal: Terminal) -> clap::Command {
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .required(true)
        .ignore_case(true)
        .value_parser(clap::value_parser!(Shell))
        .help(terminal.say(text!("Your shell", "사용하는 셸")));
    let setup =
        text!("Add one line to your shell's start-up file:", "셸 설정 파일에 한 줄을 추가하세요:");
    clap::Command::new(COMMAND.name)
        .about(
            terminal.say(text!(
                "Print a script for tab completion",
                "탭 자동 완성 스크립트를 출력합니다"
            )),
        )
        .arg(shell)
        .after_help(format!(
            "{}
  bash        eval \"$(banrye completions bash)\"
  zsh         source <(banrye completions zsh)
  fish        banrye completions fish | source
  PowerShell  banrye completions powershell | Out-String | Invoke-Expression",
            terminal.say(setup)
        ))
}

fn run(matches: &ArgMatches, terminal: Terminal) -> Result<Status, Stop> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(
            shell,
            &mut super::definition(super::COMMANDS, terminal),
            "banrye",
            &mut script,
        );
    }
    terminal.print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Success)
}
