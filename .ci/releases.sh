# Sourced by the checks that compare today's code with a release.

FIRST_RELEASE=7d91cf9
SECOND_RELEASE=7a97a30

# copy_release COMMIT FOLDER [SED_ARGUMENT...]: takes a release's crates from git history, unless the
# folder already has them. The further arguments edit its Cargo.toml.
copy_release() {
    local commit=$1 folder=$2
    [[ ! -d $folder ]] || return 0
    rm -rf "$folder.draft"
    mkdir -p "$folder.draft"
    git archive "$commit" Cargo.toml crates | tar -x -C "$folder.draft"
    # The root package goes, since its sources are not copied.
    sed -i -e '/^default-members/d' -e '/^\[package\]/,$d' "${@:3}" "$folder.draft/Cargo.toml"
    mv "$folder.draft" "$folder"
}
