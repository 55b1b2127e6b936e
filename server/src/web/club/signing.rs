//! The routes that set cookies. Each lies directly under `api/`, which is thereby their path.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tinfield_protocol::{ChangePassword, Club, ResetPassword, SignIn, SignOut, SignUp};

use super::club_for;
use super::cookies::{Asker, Browser, Member, SetCookies};
use crate::club::Admitted;
use crate::web::Site;
use crate::web::openapi::{Api, Route};
use crate::web::reply::Refused;
use crate::web::request::{Body, Shared};

type Welcomed = Result<(SetCookies, Json<Club>), Refused>;
type Done = Result<(SetCookies, StatusCode), Refused>;

pub fn routes() -> Api {
    Api::default()
        .route(
            Route::post("/sign-up", "Makes an account by an invitation, and signs in")
                .takes::<SignUp>()
                .gives::<Club>(),
            sign_up,
        )
        .route(Route::post("/sign-in", "Signs in").takes::<SignIn>().gives::<Club>(), sign_in)
        .route(
            Route::post("/reset-password", "Sets a password by a link, and ends other sessions")
                .takes::<ResetPassword>()
                .gives::<Club>(),
            reset_password,
        )
        .route(
            Route::post("/change-password", "Changes the password, and ends other sessions")
                .for_members()
                .takes::<ChangePassword>(),
            change_password,
        )
        .route(
            Route::post("/sign-out", "Ends this session or all, with their seats' secrets")
                .for_members()
                .takes::<SignOut>(),
            sign_out,
        )
}

/// A session whose cookie is about to be replaced could never be signed out of, so it ends.
async fn welcome(site: &Site, browser: Browser, former: Asker, admitted: Admitted) -> Welcomed {
    if let Asker(Some(former)) = former {
        site.accounts.sign_out(&former, false).await?;
    }
    Ok((browser.admit(&admitted), club_for(site, Some(admitted.session.account)).await?))
}

async fn sign_up(
    State(site): Shared,
    browser: Browser,
    former: Asker,
    Body(form): Body<SignUp>,
) -> Welcomed {
    let admitted = site.accounts.sign_up(form).await?;
    welcome(&site, browser, former, admitted).await
}

async fn sign_in(
    State(site): Shared,
    browser: Browser,
    former: Asker,
    Body(form): Body<SignIn>,
) -> Welcomed {
    let admitted = site.accounts.sign_in(form, &browser.source).await?;
    welcome(&site, browser, former, admitted).await
}

async fn reset_password(
    State(site): Shared,
    browser: Browser,
    former: Asker,
    Body(form): Body<ResetPassword>,
) -> Welcomed {
    let admitted = site.accounts.reset_password(form).await?;
    welcome(&site, browser, former, admitted).await
}

async fn change_password(
    State(site): Shared,
    Member(session): Member,
    browser: Browser,
    Body(form): Body<ChangePassword>,
) -> Done {
    let admitted = site.accounts.change_password(session, form, &browser.source).await?;
    Ok((browser.admit(&admitted), StatusCode::NO_CONTENT))
}

async fn sign_out(
    State(site): Shared,
    Member(session): Member,
    browser: Browser,
    Body(SignOut { everywhere }): Body<SignOut>,
) -> Done {
    site.accounts.sign_out(&session, everywhere).await?;
    Ok((browser.dismiss(), StatusCode::NO_CONTENT))
}
