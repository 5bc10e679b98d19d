//! Writing over a file changes its bytes and nothing else about it.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt, chown, symlink},
        process::CommandExt,
    },
    path::Path,
};

use super::*;

const NOBODY: u32 = 65534;

/// Root may write anything, so it runs the program as another user.
fn export_as_user(path: &Path) -> bool {
    let copy = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    if is_root(copy.path()) {
        fs::set_permissions(&copy, Permissions::from_mode(0o755)).unwrap();
        let program = copy.path().join("planelab");
        // In a child, since a file that this process has open for writing cannot be run.
        assert!(Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
        command = Command::new(program);
        command.uid(NOBODY).gid(NOBODY);
    }
    command.args(["export", "--example", "textbook", "-o"]).arg(path);
    command.output().unwrap().status.success()
}

fn export(path: &Path) -> Run {
    run(&["export", "--example", "textbook", "-o", path.to_str().unwrap()])
}

fn is_root(own: &Path) -> bool {
    fs::metadata(own).unwrap().uid() == 0
}

fn is_figure(path: &Path) -> bool {
    fs::read_to_string(path).unwrap().contains("<svg")
}

#[test]
fn links_stay_links() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, second, circle] = ["link", "target", "second", "circle"]
        .map(|name| folder.path().join(format!("{name}.svg")));
    symlink("target.svg", &link).unwrap();
    assert_eq!(export(&link).status, 0);
    assert!(link.is_symlink() && is_figure(&target));

    fs::write(&target, "old ".repeat(100_000)).unwrap();
    fs::hard_link(&target, &second).unwrap();
    assert_eq!(export(&target).status, 0);
    assert!(is_figure(&second) && !fs::read_to_string(&second).unwrap().contains("old old"));

    symlink("circle.svg", &circle).unwrap();
    assert!(export(&circle).err.contains("circle"));
}

#[test]
fn the_files_own_permission_decides_and_its_owner_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (path, is_root) = (folder.path().join("figure.svg"), is_root(folder.path()));
    let allow =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    fs::write(&path, "old").unwrap();

    // Writable by its owner or its group, and not by this user, in a folder open to all.
    allow(folder.path(), 0o777);
    allow(&path, if is_root { 0o644 } else { 0o464 });
    assert!(!export_as_user(&path) && !is_figure(&path));

    allow(folder.path(), 0o555);
    allow(&path, 0o666);
    assert!(export_as_user(&path) && is_figure(&path));

    allow(folder.path(), 0o755);
    if is_root {
        chown(&path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let facts = || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = facts();
    assert_eq!((export(&path).status, facts()), (0, before));
}
