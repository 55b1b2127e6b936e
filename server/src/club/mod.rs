//! The club's accounts: making one, signing in and out, and passwords.

mod guesses;
pub mod names;
mod passwords;
mod session;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use guesses::Guess;
pub use guesses::Source;
pub use names::fold;
pub use passwords::PasswordHash;
use passwords::Passwords;
pub use session::Session;
use tinfield_protocol::limits::NAME_CHARS;
use tinfield_protocol::{
    Cause, ChangePassword, ClubLink, ClubToken, Hash, MemberId, Password, ResetPassword, SignIn,
    SignUp,
};

use crate::hall::{Hall, finish, random};
use crate::store::{Grant, Newcomer};

const RECALL_EVERY: Duration = Duration::from_secs(60);

pub struct Accounts {
    hall: Arc<Hall>,
    passwords: Arc<Passwords>,
}

/// A new session, and the mark by which its browser will be known.
pub struct Admitted {
    pub session: Session,
    pub mark: String,
}

impl Accounts {
    pub fn new(hall: Arc<Hall>) -> Self {
        Self { hall, passwords: Arc::default() }
    }

    pub async fn look(&self, token: ClubToken) -> Result<ClubLink, Cause> {
        Ok(match self.hall.store.look_at_link(token).await?.ok_or(Cause::UnknownLink)? {
            Grant::Join(role) => ClubLink::Join { role },
            Grant::Reset(id) => {
                let account = self.hall.store.member(id).await?.ok_or(Cause::UnknownLink)?;
                ClubLink::Reset { username: account.username }
            }
        })
    }

    /// Nothing is hashed for somebody who has no invitation.
    pub async fn sign_up(&self, form: SignUp) -> Result<Admitted, Cause> {
        let ClubLink::Join { role } = self.look(form.token).await? else {
            return Err(Cause::UnknownLink);
        };
        let username = names::username(&form.username)?;
        let name = names::optional_line(Some(&form.name), NAME_CHARS)?;
        let newcomer = Newcomer {
            id: MemberId(random()),
            name: name.unwrap_or_else(|| username.clone()),
            language: names::language(&form.language)?.into(),
            password: self.passwords.hash(&form.password, &username).await?,
            username,
        };
        self.hall.store.enrol(form.token, &newcomer).await??;
        tracing::info!(member = %newcomer.id, ?role, "joined the club");
        self.admit(newcomer.id, &newcomer.password).await
    }

    pub async fn sign_in(&self, form: SignIn, source: &Source) -> Result<Admitted, Cause> {
        let (member, password) = self.check(&form.username, &form.password, source).await?;
        self.admit(member, &password).await
    }

    pub async fn sign_out(&self, session: &Session, everywhere: bool) -> Result<(), Cause> {
        match everywhere {
            true => self.hall.store.end_sessions(session.account.id).await?,
            false => self.hall.store.end_session(session.id()).await?,
        }
        recall(&self.hall).await;
        Ok(())
    }

    pub async fn reset_password(&self, form: ResetPassword) -> Result<Admitted, Cause> {
        let ClubLink::Reset { username } = self.look(form.token).await? else {
            return Err(Cause::UnknownLink);
        };
        let password = self.passwords.hash(&form.password, &username).await?;
        let member = self.hall.store.reset_password(form.token, &password).await??;
        tracing::info!(%member, "a password was reset");
        recall(&self.hall).await;
        self.admit(member, &password).await
    }

    pub async fn change_password(
        &self,
        session: Session,
        ChangePassword { old, new }: ChangePassword,
        source: &Source,
    ) -> Result<Admitted, Cause> {
        let (member, _) = self.check(&session.account.username, &old, source).await?;
        let password = self.passwords.hash(&new, &session.account.username).await?;
        self.hall.store.change_password(member, session.id(), &password).await??;
        recall(&self.hall).await;
        Ok(Admitted { session, mark: guesses::mark(&password) })
    }

    pub async fn remove(&self, member: MemberId, by: MemberId) -> Result<(), Cause> {
        self.hall.store.set_role(member, None, by).await??;
        recall(&self.hall).await;
        Ok(())
    }

    /// An unknown name is counted, takes as long and is answered as a wrong password is.
    async fn check(
        &self,
        username: &str,
        password: &Password,
        source: &Source,
    ) -> Result<(MemberId, PasswordHash), Cause> {
        // Folding a megabyte would be slow, and nobody's name is this long in any form.
        let username: String = username.trim().chars().take(4 * NAME_CHARS + 1).collect();
        let (hall, passwords) = (self.hall.clone(), self.passwords.clone());
        let (password, source) = (password.clone(), source.clone());
        // A right guess is forgiven even if whoever made it hangs up.
        finish(async move {
            let store = &hall.store;
            let found = store.credentials(&username).await?;
            let stored = found.as_ref().map(|(_, stored)| stored);
            let guess = Guess::count(store, &source, &username, stored).await?;
            let is_right = passwords.is_right(&password, stored.cloned()).await;
            if is_right != Ok(false) {
                guess.forgive(store).await?;
            }
            is_right.map(|is_right| found.filter(|_| is_right))?.ok_or(Cause::WrongPassword)
        })
        .await
    }

    async fn admit(&self, member: MemberId, password: &PasswordHash) -> Result<Admitted, Cause> {
        let (store, key) = (&self.hall.store, Hash(random()));
        store.begin_session(session::id_of(key), member, password).await??;
        let session = Session::resume(store, key).await?.ok_or(Cause::SignedOut)?;
        Ok(Admitted { session, mark: guesses::mark(password) })
    }
}

/// Ends the seats' secrets of sessions that have lapsed, or that a server ended just before it crashed.
pub async fn keep_recalling(hall: Arc<Hall>) -> Infallible {
    loop {
        recall(&hall).await;
        tokio::time::sleep(RECALL_EVERY).await;
    }
}

/// The sessions have ended whatever happens here, and what fails is tried again.
async fn recall(hall: &Arc<Hall>) {
    if let Err(cause) = hall.recall_secrets().await {
        tracing::warn!(%cause, "the secrets of ended sessions could not be recalled");
    }
}
